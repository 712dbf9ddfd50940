// Metasweeper's replay, versions 0 to 4, as the specification in github.com/eee555/ms-toollib describes it.
import { cellCount, columnOf, rowOf } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { checkFieldRules } from '@/rules/minesweeper/layout';
import type { FieldRules } from '@/rules/minesweeper/types';
import { arbiterDate } from './avf';
import {
  asLetters,
  ByteReader,
  BUTTON_SIGNALS,
  giveUp,
  Inputs,
  layoutAt,
  modeNumbered,
  orGiveUp,
  Unreadable,
  type Recording,
  type Signal,
} from './recording';

const LATEST_VERSION = 4;

// Bits of the summary, and of the settings.
const WON = 0x80;
const FAIR = 0x20;
const CONVERTED = 0x08;
const QUESTION_MARKS = 0x80;

const END = 0;
const MOVEMENT = 1;
/** From number 2. */
const SIGNALS: Signal[] = [
  ...BUTTON_SIGNALS,
  'flag',
  'both down',
  'left changed',
  'right changed',
  'middle changed',
];
const isMouseEvent = (code: number): boolean => code >= MOVEMENT && code < SIGNALS.length + 2;

const unknownEvent = (code: number): never =>
  giveUp({ code: 'damaged-replay', why: 'unknownEvent', number: code });

interface Header {
  version: number;
  summary: number;
  settings: number;
  rules: FieldRules;
  cellPixels: number;
  modeNumber: number;
  startedAt: number;
  mines: [column: number, row: number][];
}

function skipTexts(input: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) input.untilZero();
}

/** Before version 4 it is text: microseconds, or in a converted replay whatever the first program wrote. */
function readEarlyStart(input: ByteReader, version: number): number {
  input.skip(3); // The game's time
  skipTexts(input, 4); // The program, and the player's names
  const start = asLetters(input.untilZero());
  skipTexts(input, version < 2 ? 2 : 3); // The end, the country and the device
  if (!/^\d+$/.test(start)) return arbiterDate(start);
  return start.length > 10 ? Number(start) / 1000 : Number(start) * 1000;
}

function readStart(input: ByteReader, summary: number): number {
  input.skip(6); // The game's time, and the country
  const start = input.unsigned(8) / 1000;
  input.skip(8);
  skipTexts(input, summary & CONVERTED ? 6 : 4); // The programs, and the player's names
  input.skip(input.unsigned(2)); // The device
  return start;
}

function readHeader(input: ByteReader): Header {
  const version = input.unsigned();
  if (version > LATEST_VERSION) {
    giveUp({ code: 'newer-version', why: 'evf', version, latest: LATEST_VERSION });
  }
  const summary = input.unsigned();
  const settings = version < 3 ? 0 : input.unsigned();
  const rules = { height: input.unsigned(), width: input.unsigned(), mines: input.unsigned(2) };
  const cellPixels = input.unsigned();
  const modeNumber = input.unsigned(2);
  input.skip(2); // 3BV
  const startedAt = version < 4 ? readEarlyStart(input, version) : readStart(input, summary);

  input.part = 'mines';
  const bits = input.bytes(Math.ceil(cellCount(rules) / 8));
  const mines = range(cellCount(rules))
    .filter((cell) => bits[cell >> 3] & (0x80 >> (cell % 8)))
    .map((cell): [number, number] => [columnOf(rules, cell), rowOf(rules, cell)]);
  return { version, summary, settings, rules, cellPixels, modeNumber, startedAt, mines };
}

/** The format has no signature, but no other file has as many mines in its map as in its header. */
export function looksLikeEvf(head: Uint8Array): boolean {
  try {
    const { rules, mines } = readHeader(new ByteReader(head));
    return mines.length > 0 && mines.length === rules.mines;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

const END_WITHOUT_CHECKSUM = 255;
const EARLY_CHECKSUM_BYTES = 32;

/** Before version 4, each event has its own time and place. Gives the size of the checksum. */
function readEarlyEvents(input: ByteReader, inputs: Inputs): number {
  for (;;) {
    const code = input.unsigned();
    if (code === END) return EARLY_CHECKSUM_BYTES;
    if (code === END_WITHOUT_CHECKSUM) return 0;
    if (!isMouseEvent(code)) unknownEvent(code);
    const [time, x, y] = [input.unsigned(3), input.unsigned(2), input.unsigned(2)];
    if (code !== MOVEMENT) inputs.atPixel(SIGNALS[code - 2], time, x, y);
  }
}

const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;
const isGameEvent = (code: number): boolean => code >= 81 && code <= 99;
const isBoardEvent = (code: number): boolean => code >= 100 && code <= 121;

/** In version 4, each event has the change since the last. Gives the size of the checksum. */
function readEvents(input: ByteReader, inputs: Inputs): number {
  skipTexts(input, input.unsigned(2)); // The names of metrics
  let [time, x, y] = [0, 0, 0];
  for (let code = input.unsigned(); code !== END; code = input.unsigned()) {
    time += input.unsigned(code === PAUSE ? 2 : 1);
    if (isMouseEvent(code)) {
      x += input.signed16();
      y += input.signed16();
      if (code !== MOVEMENT) inputs.atPixel(SIGNALS[code - 2], time, x, y);
    } else if (isBoardEvent(code)) input.skip(2);
    else if (code === NUMBER_METRIC) input.skip(2 + 8);
    else if (code === TEXT_METRIC) {
      input.skip(2);
      input.untilZero();
    } else if (code !== PAUSE && !isGameEvent(code)) unknownEvent(code);
  }
  return input.unsigned(2);
}

export function readEvf(bytes: Uint8Array): Recording {
  const input = new ByteReader(bytes);
  const { version, summary, settings, cellPixels, startedAt, ...header } = readHeader(input);
  const mode = modeNumbered(header.modeNumber);
  const rules = orGiveUp(checkFieldRules(header.rules));
  const layout = layoutAt(rules, header.mines);

  input.part = 'events';
  const inputs = new Inputs(rules, cellPixels);
  const checksumSize = version < 4 ? readEarlyEvents(input, inputs) : readEvents(input, inputs);
  input.part = 'checksum';
  input.skip(checksumSize);

  // The specification has this bit turn question marks off, but Metasweeper, which has none, leaves it clear.
  const isSet = (settings & QUESTION_MARKS) > 0;
  return {
    rules,
    layout,
    mode,
    options: [{ questionMarks: isSet }, { questionMarks: !isSet }],
    inputs: inputs.list,
    startedAt,
    endings: summary & WON ? ['won'] : ['lost', 'playing'],
    lacksFairMark: !(summary & FAIR),
  };
}
