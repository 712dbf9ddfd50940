// The text that converters and some web games write: `Key: value` lines, a board, and a line for each event.
// github.com/thefinerminer/minesweeper-rawvf has the converters.
import { quoted } from '../../lib/words';
import { checkFieldRules } from '../../rules/minesweeper/levels';
import type { FieldRules, MineLayout, Standing } from '../../rules/minesweeper/types';
import { decodeText } from '../decodeText';
import { arbiterDate } from './avf';
import {
  cutOff,
  damaged,
  giveUp,
  Inputs,
  layoutAt,
  orGiveUp,
  otherRules,
  type ReplayMode,
  type Recording,
  type Signal,
} from './recording';

const LATEST_REVISION = 7;
const USUAL_CELL_PIXELS = 16;

const MODES = new Map<string, ReplayMode>([
  ['classic', {}],
  ['standard', {}],
  ['normal', {}],
  ['density', {}],
  ['eff boards', {}],
  ['classic ng', { noGuess: true }],
  ['upk', { practice: true }],
]);

/** Options that make a click do what no move here does. */
const OTHER_RULES = ['SuperFlag', 'ElmarTechnique', 'NonoMouse'];

const ENDINGS = new Map<string, Standing>([
  ['won', 'won'],
  ['win', 'won'],
  ['lost', 'lost'],
  ['loss', 'lost'],
  ['blast', 'lost'],
]);

const SIGNALS = new Map<string, Signal>([
  ['lc', 'left down'],
  ['lr', 'left up'],
  ['rc', 'right down'],
  ['rr', 'right up'],
  ['mc', 'middle down'],
  ['mr', 'middle up'],
  ['sc', 'shift-left down'],
]);

/** Scrolling, and what the program made of the clicks. */
const REMARKS = ['sx', 'sy', 'start', 'solved', 'nonstandard', ...ENDINGS.keys()];

const ROW = /^[*\d.]+$/;
const TIMED = /^(-?\d+(?:[.,]\d+)?)\s+([a-z]+)\b\s*(.*)/;
/** A column and a row may come before the pixels, and the state of the buttons after them. */
const PIXELS = /^(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)/;

interface Line {
  number: number;
  /** Trimmed, and in lower case. */
  text: string;
}

/** One at a time, as a long game has hundreds of thousands. */
function* linesOf(text: string): Generator<Line> {
  let number = 1;
  let end = 0;
  for (const { 0: line, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; end < index; end++) {
      if (text[end] === '\n' || (text[end] === '\r' && text[end + 1] !== '\n')) number++;
    }
    end += line.length;
    yield { number, text: line.trimEnd().toLowerCase() };
  }
}

type Settings = Map<string, string>;

export function looksLikeRawvf(head: Uint8Array): boolean {
  const text = decodeText(head);
  return /^[ \t]*rawvf_version[ \t]*:/im.test(text) || /^[ \t]*board[ \t]*:\s*[*0]+[ \t]*$/im.test(text);
}

const keyOf = (words: string): string => words.toLowerCase().replace(/[\s_]/g, '');

const isHeading = (line: Line, name: string): boolean =>
  line.text.startsWith(name) && keyOf(line.text) === `${name}:`;

function nextLine(lines: Iterator<Line>, part: string): Line {
  return lines.next().value ?? cutOff(part);
}

const MAX_HEADER_LINES = 1000;

function readSettings(lines: Iterator<Line>): Settings {
  const settings: Settings = new Map();
  for (let count = 0; count < MAX_HEADER_LINES; count++) {
    const line = lines.next().value as Line | undefined;
    if (!line) giveUp('cut-off', 'This replay is cut off, or is not one: it has no line "Board:".');
    if (isHeading(line, 'board')) return settings;
    const colon = line.text.indexOf(':');
    if (colon > 0) settings.set(keyOf(line.text.slice(0, colon)), line.text.slice(colon + 1).trim());
  }
  return damaged(`its first ${MAX_HEADER_LINES} lines have no "Board:"`);
}

function isOn(settings: Settings, name: string): boolean {
  const value = settings.get(keyOf(name)) || 'off';
  if (['on', 'true', 'yes', '1'].includes(value)) return true;
  if (['off', 'false', 'no', '0'].includes(value)) return false;
  return damaged(`${name} is ${quoted(value)}, and must be on or off`);
}

function readMode(settings: Settings): ReplayMode {
  const revision = /\d+/.exec(settings.get('rawvfversion') ?? '')?.[0];
  if (Number(revision) > LATEST_REVISION) {
    giveUp(
      'newer-version',
      `This is version ${Number(revision)} of the .rawvf format. Hindsight reads up to ${LATEST_REVISION}.`,
    );
  }
  if (settings.get('level') === 'marathon') otherRules('the mode "marathon"');
  for (const name of OTHER_RULES) if (isOn(settings, name)) otherRules(`the mode "${name}"`);
  const name = settings.get('mode') || 'classic';
  return MODES.get(name) ?? otherRules(`the mode ${quoted(name)}`);
}

/** Reads up to and including `Events:`. The header need not give the size, but must agree if it does. */
function readBoard(lines: Iterator<Line>, settings: Settings): { rules: FieldRules; layout: MineLayout } {
  const rows: string[] = [];
  for (let line = nextLine(lines, 'board'); !isHeading(line, 'events');) {
    const [{ number, text }, next] = [line, nextLine(lines, 'board')];
    if (!ROW.test(text)) damaged(`line ${number} is neither a row of * and 0 nor "Events:"`);
    if (text.length !== (rows[0] ?? text).length) damaged(`line ${number} is not as long as the first row`);
    orGiveUp(checkFieldRules({ width: Math.max(2, text.length), height: rows.push(text), mines: 1 }));
    line = next;
  }
  const points = rows.flatMap((text, row) =>
    [...text.matchAll(/\*/g)].map(({ index }): [number, number] => [index, row]),
  );
  const found = { width: rows.at(0)?.length ?? 0, height: rows.length, mines: points.length };
  for (const [key, count] of Object.entries(found)) {
    const stated = settings.get(key);
    if (stated && Number(stated) !== count) {
      damaged(`its header gives ${quoted(stated)} for the ${key}, and its board has ${count}`);
    }
  }
  const rules = orGiveUp(checkFieldRules(found));
  return { rules, layout: layoutAt(rules, points) };
}

const millisecondsOf = (seconds = ''): number => Math.round(1000 * parseFloat(seconds.replace(',', '.')));

/** Gives the time of the last event. A line without a time tells what the board showed, which the clicks settle. */
function readEvents(lines: Generator<Line>, inputs: Inputs): number {
  let time = 0;
  for (const line of lines) {
    if (isHeading(line, 'board')) otherRules('a mode with several boards');
    if (!/^[-\d]/.test(line.text)) continue;
    const [, seconds, name, place = ''] = TIMED.exec(line.text) ?? [];
    const [pixels, signal] = [PIXELS.exec(place), SIGNALS.get(name)];
    time = millisecondsOf(seconds);
    if (signal && pixels) inputs.atPixel(signal, time, Number(pixels[1]), Number(pixels[2]));
    else if (name === 'mt') inputs.atCell('question marks switched', time, 0, 0);
    else if (!(name === 'mv' && pixels) && !REMARKS.includes(name)) {
      if (!pixels && lines.next().done) cutOff('mouse events');
      damaged(`line ${line.number}, ${quoted(line.text)}, is not an event such as "1.25 lc (40 24)"`);
    }
  }
  return time;
}

/** Converters pass on whatever the first program wrote. */
function dateOf(text = ''): number {
  if (/^\d{9,10}$/.test(text)) return 1000 * Number(text);
  return /^\d{4}-/.test(text) ? Date.parse(text.toUpperCase().replace(' ', 'T')) : arbiterDate(text);
}

export function readRawvf(bytes: Uint8Array): Recording {
  const lines = linesOf(decodeText(bytes));
  const settings = readSettings(lines);
  const mode = readMode(settings);
  const { rules, layout } = readBoard(lines, settings);
  const inputs = new Inputs(rules, Number(settings.get('squaresize') || USUAL_CELL_PIXELS));
  const lastTime = readEvents(lines, inputs);

  const questionMarks = isOn(settings, 'Marks') || isOn(settings, 'QuestionMarks');
  const status = settings.get('status');
  const ending = ENDINGS.get(status ?? '');
  return {
    rules,
    layout,
    mode,
    options: [{ questionMarks, leftChords: isOn(settings, 'SuperClick') }],
    inputs: inputs.list,
    startedAt: dateOf(settings.get('timestamp')),
    endings: ending && [ending],
    stopsEarly: (!status || ending !== undefined) && lastTime < millisecondsOf(settings.get('time')),
  };
}
