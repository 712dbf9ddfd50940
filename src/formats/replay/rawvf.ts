// The text that converters and some web games write: `Key: value` lines, a board, and a line for each event.
// github.com/thefinerminer/minesweeper-rawvf has the converters.
import { decodeText } from '@/formats/decodeText';
import { quoted } from '@/lib/words';
import { checkFieldRules } from '@/rules/minesweeper/levels';
import type { FieldRules, MineLayout } from '@/rules/minesweeper/types';
import { arbiterDate } from './avf';
import {
  ENDINGS,
  isHeading,
  isTimedEvent,
  keyOf,
  linesOf,
  millisecondsOf,
  readEvents,
  type Line,
} from './rawvfEvents';
import {
  cutOff,
  damaged,
  giveUp,
  layoutAt,
  orGiveUp,
  otherRules,
  type ReplayMode,
  type Recording,
  type MouseOptions,
} from './recording';

const LATEST_REVISION = 7;
const USUAL_CELL_PIXELS = 16;

const MODES = new Map<string, ReplayMode>([
  ['classic', {}],
  ['standard', {}],
  ['normal', {}],
  ['density', {}],
  ['eff boards', { practice: true }], // Boards picked for being quick to clear
  ['ng', { noGuess: true }],
  ['classic ng', { noGuess: true }],
  ['upk', { practice: true }],
]);

/** Options that make a click do what no move here does. */
const OTHER_RULES = ['SuperFlag', 'ElmarTechnique', 'NonoMouse', 'Autoflag', 'Lawnmower'];

const ROW = /^[*\d.]+$/;

type Settings = Map<string, string>;

export function looksLikeRawvf(head: Uint8Array): boolean {
  const text = decodeText(head);
  return /^[ \t]*rawvf_version[ \t]*:/im.test(text) || /^[ \t]*board[ \t]*:\s*[*0]+[ \t]*$/im.test(text);
}

function nextLine(lines: Iterator<Line>, part: string): Line {
  return lines.next().value ?? cutOff(part);
}

const MAX_HEADER_LINES = 1000;

/** Reads up to the board's first row, which some programs write with no heading. */
function readSettings(lines: Iterator<Line>): [Settings, Line] {
  const settings: Settings = new Map();
  for (let count = 0; count < MAX_HEADER_LINES; count++) {
    const line = lines.next().value as Line | undefined;
    if (!line) giveUp('cut-off', 'This replay is cut off, or is not one: it has no line "Board:".');
    if (isHeading(line, 'board')) return [settings, nextLine(lines, 'board')];
    if (ROW.test(line.text) && line.text.length === Number(settings.get('width'))) return [settings, line];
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
  if (Number(settings.get('lives')) > 1) otherRules('a mode with several lives');
  const name = settings.get('mode') || 'classic';
  return MODES.get(name) ?? otherRules(`the mode ${quoted(name)}`);
}

/** Reads up to `Events:` or, as FreeSweeper writes none, the first event. A size in the header must agree. */
function readBoard(
  line: Line,
  lines: Iterator<Line>,
  settings: Settings,
): [{ rules: FieldRules; layout: MineLayout }, Line] {
  const rows: string[] = [];
  while (!isHeading(line, 'events') && !isTimedEvent(line)) {
    const [{ number, text }, next] = [line, nextLine(lines, 'board')];
    if (!ROW.test(text)) damaged(`line ${number} is neither a row of * and 0 nor an event`);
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
  return [{ rules, layout: layoutAt(rules, points) }, line];
}

/** Viennasweeper's files chord with the left button and do not say so, and no file says what an area does to flags. */
function optionsIn(settings: Settings): MouseOptions[] {
  const questionMarks = isOn(settings, 'Marks') || isOn(settings, 'QuestionMarks');
  const chording = settings.has('superclick') ? [isOn(settings, 'SuperClick')] : [false, true];
  const isLlama = settings.get('program') === 'llamasweeper';
  return [isLlama, !isLlama].flatMap((areasClearFlags) =>
    chording.map((leftChords) => ({ questionMarks, leftChords, areasClearFlags })),
  );
}

/** Converters pass on whatever the first program wrote. */
function dateOf(text = ''): number {
  if (/^\d{9,10}$/.test(text)) return 1000 * Number(text);
  if (/^\d{12,13}$/.test(text)) return Number(text);
  return /^\d{4}-/.test(text) ? Date.parse(text.toUpperCase().replace(' ', 'T')) : arbiterDate(text);
}

export function readRawvf(bytes: Uint8Array): Recording {
  const lines = linesOf(decodeText(bytes));
  const [settings, firstRow] = readSettings(lines);
  const mode = readMode(settings);
  const [board, firstEvent] = readBoard(firstRow, lines, settings);
  const cellPixels = Number(settings.get('squaresize') || USUAL_CELL_PIXELS);
  const { inputs, lastTime, endings } = readEvents(firstEvent, lines, board, cellPixels);

  const status = settings.get('status');
  const stated = ENDINGS.get(status ?? '');
  return {
    ...board,
    mode,
    options: optionsIn(settings),
    inputs,
    startedAt: dateOf(settings.get('timestamp')),
    endings: stated ?? endings,
    stopsEarly:
      !endings && (!status || stated?.length === 1) && lastTime < millisecondsOf(settings.get('time')),
  };
}
