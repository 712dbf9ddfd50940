// The text that converters and some web games write: `Key: value` lines, a board, and a line for each event.
// github.com/thefinerminer/minesweeper-rawvf has the converters.
import { decodeLoosely } from '@/formats/decodeText';
import { cellAt, isOnBoard } from '@/lib/coordinates';
import { checkFieldRules, minesOf, numbersOf } from '@/rules/minesweeper/layout';
import type { FieldRules, MineLayout, Standing } from '@/rules/minesweeper/types';
import { arbiterDate } from './avf';
import {
  cutOff,
  giveUp,
  layoutAt,
  orGiveUp,
  otherMode,
  Inputs,
  type Input,
  type Signal,
  type ReplayMode,
  type Recording,
  type MouseOptions,
} from './recording';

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

const keyOf = (words: string): string => words.toLowerCase().replace(/[\s_]/g, '');

const isHeading = (line: Line, name: string): boolean =>
  line.text.startsWith(name) && keyOf(line.text) === `${name}:`;

const SIGNALS = new Map<string, Signal>([
  ['lc', 'left down'],
  ['lr', 'left up'],
  ['rc', 'right down'],
  ['rr', 'right up'],
  ['mc', 'middle down'],
  ['mr', 'middle up'],
  ['sc', 'shift-left down'],
]);

/** The words for a game's end, in the header or as an event, and the results that agree with each. */
const ENDINGS = new Map<string, Standing[]>([
  ['won', ['won']],
  ['win', ['won']],
  ['lost', ['lost']],
  ['loss', ['lost']],
  ['boom', ['lost']],
  ['blast', ['lost']],
  ['defeat', ['playing', 'lost', 'won']], // An opponent did better
  ['nonstandard', ['playing', 'lost', 'won']],
]);

/** Scrolling, and what the program made of the clicks. */
const REMARKS = /^(s[xy]|start|solved|number\d|closed|flag|pressed|questionmark|pressedqm|blast)$/;

/** A time, a name and a place. A line may have only the time, or take its time from the lines above. */
const EVENT = /^(?:(-?\d+(?:[.,]\d+)?)(?:\s+|$))?(?:([a-z]\w*)\s*(.*))?/;
/** A column and a row may come before the pixels, and the state of the buttons after them. */
const PIXELS = /^(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)/;
const OPENING = /^number(\d) (\d+)\s+(\d+)$/;

const isTimedEvent = ({ text }: Line): boolean => /^-?[\d.,]+\s+[a-z]/.test(text);

const millisecondsOf = (seconds = ''): number => Math.round(1000 * parseFloat(seconds.replace(',', '.')));

interface Events {
  inputs: Input[];
  lastTime: number;
  /** From the event that ends the game, if there is one. */
  endings?: Standing[];
}

function readEvents(
  first: Line,
  lines: Iterator<Line>,
  { rules, layout }: Pick<Recording, 'rules' | 'layout'>,
  cellPixels: number,
): Events {
  const inputs = new Inputs(rules, cellPixels);
  const numbers = numbersOf(rules, minesOf(rules, layout));
  let [time, openingsFit] = [0, true];
  let endings: Standing[] | undefined;

  for (let line: Line | undefined = first, next; line; line = next) {
    next = lines.next().value as Line | undefined;
    if (isHeading(line, 'board') || isHeading(line, 'description'))
      giveUp({ code: 'other-rules', why: 'severalBoards' });
    const [whole, seconds, name = '', place = ''] = EVENT.exec(line.text)!;
    if (seconds) time = millisecondsOf(seconds);
    const [pixels, signal] = [PIXELS.exec(place), SIGNALS.get(name)];
    const opening = OPENING.exec(`${name} ${place}`);

    if (signal && pixels) inputs.atPixel(signal, time, Number(pixels[1]), Number(pixels[2]));
    else if (name === 'mt') inputs.atCell('question marks switched', time, 0, 0);
    else if (name === 'reset') giveUp({ code: 'other-rules', why: 'minesLaidAgain' });
    else if (ENDINGS.has(name) && !place) endings = ENDINGS.get(name);
    else if (opening) {
      const [column, row] = [Number(opening[2]) - 1, Number(opening[3]) - 1];
      openingsFit &&=
        isOnBoard(rules, column, row) && numbers[cellAt(rules, column, row)] === Number(opening[1]);
      // A cell on show before any click is no move of the player's.
      if (inputs.list.length > 0) inputs.atCell('opened', time, column, row);
    } else if (signal || /^[-\d]/.test(line.text)) {
      // Other lines are a converter's own words for what the board showed.
      const isTimeAlone = whole === line.text && !name && /[.,]/.test(whole) && next;
      if (isTimeAlone || (name === 'mv' && pixels) || REMARKS.test(name)) continue;
      if (!pixels && !next) cutOff('events');
      giveUp({ code: 'damaged-replay', why: 'notAnEvent', line: line.number, text: line.text });
    }
  }
  // Early converters counted these cells from 0, and then the clicks alone must do.
  const trusted = inputs.list.filter(({ signal }) => openingsFit || signal !== 'opened');
  return { inputs: trusted, lastTime: time, endings };
}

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

/** Only CR and LF end a line. With the flag `m`, so would a U+2028 in the title of an exported game. */
const TELLING_LINE = /(?:^|[\r\n])[ \t]*(?:rawvf_version[ \t]*:|board[ \t]*:\s*[*0]+[ \t]*(?:[\r\n]|$))/i;

export function looksLikeRawvf(head: Uint8Array): boolean {
  const text = decodeLoosely(head);
  return text.ok && TELLING_LINE.test(text.value);
}

const nextBoardLine = (lines: Iterator<Line>): Line => lines.next().value ?? cutOff('board');

const MAX_HEADER_LINES = 1000;

/** Reads up to the board's first row, which some programs write with no heading. */
function readSettings(lines: Iterator<Line>): [Settings, Line] {
  const settings: Settings = new Map();
  for (let count = 0; count < MAX_HEADER_LINES; count++) {
    const line = lines.next().value as Line | undefined;
    if (!line) giveUp({ code: 'cut-off', why: 'noBoardLine' });
    if (isHeading(line, 'board')) return [settings, nextBoardLine(lines)];
    if (ROW.test(line.text) && line.text.length === Number(settings.get('width'))) return [settings, line];
    const colon = line.text.indexOf(':');
    if (colon > 0) settings.set(keyOf(line.text.slice(0, colon)), line.text.slice(colon + 1).trim());
  }
  return giveUp({ code: 'damaged-replay', why: 'longHeader', lines: MAX_HEADER_LINES });
}

function isOn(settings: Settings, name: string): boolean {
  const value = settings.get(keyOf(name)) || 'off';
  if (['on', 'true', 'yes', '1'].includes(value)) return true;
  if (['off', 'false', 'no', '0'].includes(value)) return false;
  return giveUp({ code: 'damaged-replay', why: 'notOnOrOff', setting: name, text: value });
}

function readMode(settings: Settings): ReplayMode {
  const revision = /\d+/.exec(settings.get('rawvfversion') ?? '')?.[0];
  if (Number(revision) > LATEST_REVISION) {
    giveUp({ code: 'newer-version', why: 'rawvf', version: Number(revision), latest: LATEST_REVISION });
  }
  if (settings.get('level') === 'marathon') otherMode('marathon');
  for (const name of OTHER_RULES) if (isOn(settings, name)) otherMode(name);
  if (Number(settings.get('lives')) > 1) giveUp({ code: 'other-rules', why: 'severalLives' });
  const name = settings.get('mode') || 'classic';
  return MODES.get(name) ?? otherMode(name);
}

/** Reads up to `Events:` or, as FreeSweeper writes none, the first event. A size in the header must agree. */
function readBoard(
  line: Line,
  lines: Iterator<Line>,
  settings: Settings,
): [{ rules: FieldRules; layout: MineLayout }, Line] {
  const rows: string[] = [];
  while (!isHeading(line, 'events') && !isTimedEvent(line)) {
    const [{ number, text }, next] = [line, nextBoardLine(lines)];
    if (!ROW.test(text)) giveUp({ code: 'damaged-replay', why: 'notARow', line: number });
    if (text.length !== (rows[0] ?? text).length)
      giveUp({ code: 'damaged-replay', why: 'unevenRow', line: number });
    orGiveUp(checkFieldRules({ width: Math.max(2, text.length), height: rows.push(text), mines: 1 }));
    line = next;
  }
  const points = rows.flatMap((text, row) =>
    [...text.matchAll(/\*/g)].map(({ index }): [number, number] => [index, row]),
  );
  const found = { width: rows.at(0)?.length ?? 0, height: rows.length, mines: points.length };
  for (const [measure, count] of Object.entries(found)) {
    const text = settings.get(measure);
    if (text && Number(text) !== count) {
      giveUp({ code: 'damaged-replay', why: 'wrongHeader', measure, text, count });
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
  const lines = linesOf(orGiveUp(decodeLoosely(bytes)));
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
