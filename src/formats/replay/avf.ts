// Minesweeper Arbiter's replay, which FreeSweeper writes too. It has no specification, and runs of filler
// of no stated length lie between its parts, so the summary and the first event are found by their look.
import { checkFieldRules } from '@/rules/minesweeper/layout';
import type { FieldRules } from '@/rules/minesweeper/types';
import {
  asLetters,
  ByteReader,
  cutOff,
  giveUp,
  Inputs,
  layoutAt,
  orGiveUp,
  type Recording,
  type Signal,
} from './recording';

const LEVEL_BYTE = 5;
const CUSTOM = 6;
const LEVELS: Partial<Record<number, FieldRules>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: { width: 16, height: 16, mines: 40 },
  5: { width: 30, height: 16, mines: 99 },
};

/** Whether question marks are on (17) or off (127), a length, and then `[LEVEL|START|END|…]`. */
// eslint-disable-next-line no-control-regex
const SUMMARY = /([\x11\x7f])[^]\[[0-3]\|([^\]]{0,255})\]/;
const MARKS_ON = '\x11';

/** Far more than the filler and the summary, or the filler and the checksum, take together. */
const SEARCHED_BYTES = 4096;

const CELL_PIXELS = 16;
const EVENT_BYTES = 8;
const MOVEMENT = 1;
const SIGNALS: Partial<Record<number, Signal>> = {
  3: 'left down',
  5: 'left up',
  9: 'right down',
  11: 'shift-left down',
  17: 'right up',
  21: 'left up',
  33: 'middle down',
  65: 'middle up',
  145: 'right up',
  193: 'middle up',
};

export const looksLikeAvf = (head: Uint8Array): boolean =>
  (head[LEVEL_BYTE] === CUSTOM || head[LEVEL_BYTE] in LEVELS) && SUMMARY.test(asLetters(head));

function readRules(input: ByteReader): FieldRules {
  const level = input.unsigned();
  if (level !== CUSTOM)
    return LEVELS[level] ?? giveUp({ code: 'damaged-replay', why: 'unknownLevel', number: level });
  return orGiveUp(
    checkFieldRules({ width: input.unsigned() + 1, height: input.unsigned() + 1, mines: input.unsigned(2) }),
  );
}

/** Arbiter writes `31.12.2017.20:39:46` by the player's own clock. Before 0.46.1 it left out the month and year. */
export function arbiterDate(text: string): number {
  const parts = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/.exec(text)?.slice(1) ?? [];
  const [day, month, year, hour, minute, second] = parts.map(Number);
  return new Date(year, month - 1, day, hour, minute, second).getTime();
}

/** The halves of each number are interleaved. Seconds count from 1, and 0 ends the list. */
function eventOf([code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow]: Uint8Array): {
  code: number;
  seconds: number;
  hundredths: number;
  x: number;
  y: number;
} {
  const seconds = 256 * secondsHigh + secondsLow;
  return { code, seconds, hundredths, x: 256 * xHigh + xLow, y: 256 * yHigh + yLow };
}

/** The first event is in second 1. Filler can look like that by chance, but not with two more events in step. */
function findEvents(bytes: Uint8Array, from: number): number {
  for (let start = from; start < from + SEARCHED_BYTES; start++) {
    if (start + 3 * EVENT_BYTES > bytes.length) cutOff('events');
    const events = [0, 1, 2].map((index) => eventOf(bytes.subarray(start + index * EVENT_BYTES)));
    const areKnown = events.every(({ code }) => code === MOVEMENT || code in SIGNALS);
    if (areKnown && events[0].seconds === 1) return start;
  }
  return giveUp({ code: 'damaged-replay', why: 'noEvents' });
}

function readEvents(input: ByteReader, inputs: Inputs): void {
  for (;;) {
    const { code, seconds, hundredths, x, y } = eventOf(input.bytes(EVENT_BYTES));
    if (seconds === 0) return;
    if (code === MOVEMENT) continue;
    const signal = SIGNALS[code] ?? giveUp({ code: 'damaged-replay', why: 'unknownEvent', number: code });
    inputs.atPixel(signal, 1000 * seconds + 10 * hundredths, x, y);
  }
}

export function readAvf(bytes: Uint8Array): Recording {
  const input = new ByteReader(bytes);
  // FreeSweeper writes 0 where Arbiter writes its version.
  const [version, , freeSweeperFlags] = input.bytes(LEVEL_BYTE);
  if (version === 0 && freeSweeperFlags & 1) giveUp({ code: 'other-rules', why: 'lucky' });
  const rules = readRules(input);
  input.part = 'mines';
  const points = input.pairs(rules.mines).map(([row, column]): [number, number] => [column - 1, row - 1]);
  const layout = layoutAt(rules, points);

  const ahead = asLetters(bytes.subarray(input.position, input.position + SEARCHED_BYTES));
  const summary =
    SUMMARY.exec(ahead) ??
    (ahead.length < SEARCHED_BYTES ? cutOff('header') : giveUp({ code: 'damaged-replay', why: 'noSummary' }));
  input.position = findEvents(bytes, input.position + summary.index + summary[0].length);
  input.part = 'events';
  const inputs = new Inputs(rules, CELL_PIXELS);
  readEvents(input, inputs);
  if (!asLetters(bytes.subarray(input.position)).includes('cs=')) cutOff('checksum');

  return {
    rules,
    layout,
    mode: {},
    options: [{ questionMarks: summary[1] === MARKS_ON }],
    inputs: inputs.list,
    startedAt: arbiterDate(summary[2]),
  };
}
