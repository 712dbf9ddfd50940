// What every replay format comes down to: a board, and what the mouse's buttons did over it.
import type { MinesweeperRecord } from '@/formats/record/types';
import { cellAt, isOnBoard, pointName, type Cell, type Size } from '@/lib/coordinates';
import type { ReplayPart } from '@/lib/problems/files';
import { fail, type Failure, type Problem, type Result } from '@/lib/result';
import { checkMineLayout } from '@/rules/minesweeper/layout';
import type { FieldRules, MineLayout, Standing } from '@/rules/minesweeper/types';

export type MouseButton = 'left' | 'right' | 'middle';

export type Signal =
  | `${MouseButton} ${'down' | 'up'}`
  /** The file does not say which way the button went. */
  | `${MouseButton} changed`
  /** The second of two buttons went down, and the file does not say which. */
  | 'both down'
  | 'shift-left down'
  /** A flag from before the recording began. */
  | 'flag'
  | 'question marks switched'
  /** The program says that it opened this cell. */
  | 'opened';

export interface Input {
  signal: Signal;
  /** Milliseconds from any fixed moment. */
  time: number;
  /** `null` off the board. */
  cell: Cell | null;
}

/** The player's options that change what a click means. */
export interface MouseOptions {
  questionMarks: boolean;
  /** Whether the left button alone chords on a number. */
  leftChords?: boolean;
  /** Whether an area that opens takes off the flags in its way. */
  areasClearFlags?: boolean;
}

/** A way to play that keeps the rules of opening, flagging and chording. */
export interface ReplayMode {
  /** Only where the review's odds are not those that the player faced. */
  name?: MinesweeperRecord['importedMode'];
  noGuess?: boolean;
  /** The player knew the board, or the program picked an easy one or moved mines during play. */
  practice?: boolean;
}

export interface Recording {
  rules: FieldRules;
  layout: MineLayout;
  mode: ReplayMode;
  /** Several, likeliest first, where the file leaves them in doubt. */
  options: MouseOptions[];
  inputs: Input[];
  /** When the first cell was opened, in milliseconds since 1970. `NaN` if the file does not say. */
  startedAt: number;
  /** The results that agree with what the file says of itself. */
  endings?: Standing[];
  /** The format can mark a win as fair, and this file does not. */
  lacksFairMark?: boolean;
  /** Whether the events stop short of the time that the file gives for the game. */
  stopsEarly?: boolean;
}

/** Thrown from deep in a reader, and turned into a result by `readReplay`. */
export class Unreadable extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error.code);
  }
}

export function giveUp(problem: Problem): never {
  throw new Unreadable(fail(problem));
}

export function orGiveUp<T>(result: Result<T>): T {
  if (!result.ok) throw new Unreadable(result);
  return result.value;
}

export const cutOff = (part: ReplayPart): never => giveUp({ code: 'cut-off', why: 'replay', part });

export const otherMode = (text: string): never => giveUp({ code: 'other-rules', why: 'namedMode', text });

/** Viennasweeper and Metasweeper number their modes alike. A name alone is a mode with other rules. */
const MODES: (ReplayMode | string)[] = [
  {},
  { practice: true }, // UPK: with unfair prior knowledge
  'cheat',
  {}, // Density
  {}, // Windows 7
  { noGuess: true },
  { noGuess: true, name: 'strong-solvable' },
  { practice: true, name: 'weak-solvable' },
  { practice: true, name: 'to-be-solvable' },
  { practice: true, name: 'strong-guessable' },
  { practice: true, name: 'weak-guessable' },
  'chording recursive',
  'flag recursive',
  'chording flag recursive',
  'solvable chording recursive',
  'solvable flag recursive',
  'solvable chording flag recursive',
];

const NO_RULES = 65_535;

export function modeNumbered(number: number): ReplayMode {
  const mode = number === NO_RULES ? 'no rule' : MODES.at(number);
  if (mode === undefined) giveUp({ code: 'other-rules', why: 'unknownMode', number });
  return typeof mode === 'string' ? otherMode(mode) : mode;
}

/** The events that `.rmv` and `.evf` number from 2. Number 1 is a movement. */
export const BUTTON_SIGNALS: Signal[] = [
  'left down',
  'left up',
  'right down',
  'right up',
  'middle down',
  'middle up',
];

export function layoutAt(rules: FieldRules, points: [column: number, row: number][]): MineLayout {
  if (!points.every((point) => isOnBoard(rules, ...point)))
    giveUp({ code: 'damaged-replay', why: 'mineOffBoard' });
  const names = points.map((point) => pointName(...point));
  return orGiveUp(checkMineLayout(rules, names));
}

/** Twenty-five for each cell of the largest board. Movements do not count. */
const MAX_INPUTS = 250_000;

/** Collects a file's inputs, turning places into cells. */
export class Inputs {
  readonly list: Input[] = [];

  constructor(
    private readonly board: Size,
    private readonly cellPixels: number,
  ) {
    if (!(cellPixels > 0)) giveUp({ code: 'damaged-replay', why: 'noCellSize' });
  }

  atCell(signal: Signal, time: number, column: number, row: number): void {
    if (this.list.length === MAX_INPUTS) {
      giveUp({ code: 'too-large', why: 'replayInputs', most: MAX_INPUTS });
    }
    const cell = isOnBoard(this.board, column, row) ? cellAt(this.board, column, row) : null;
    this.list.push({ signal, time, cell });
  }

  atPixel(signal: Signal, time: number, x: number, y: number): void {
    this.atCell(signal, time, Math.floor(x / this.cellPixels), Math.floor(y / this.cellPixels));
  }
}

/** Each byte as one character, so that a pattern can be looked for and found at its byte. */
export const asLetters = (bytes: Uint8Array): string => new TextDecoder('windows-1252').decode(bytes);

/** Reads big-endian numbers in order, and gives up where the file ends. */
export class ByteReader {
  position = 0;

  /** What is being read, for the message if the file ends there. */
  part: ReplayPart = 'header';

  constructor(private readonly source: Uint8Array) {}

  skip(length: number): void {
    this.position += length;
    if (this.position > this.source.length) cutOff(this.part);
  }

  bytes(length: number): Uint8Array {
    this.skip(length);
    return this.source.subarray(this.position - length, this.position);
  }

  unsigned(length = 1): number {
    this.skip(length);
    let value = 0;
    for (let at = this.position - length; at < this.position; at++) value = 256 * value + this.source[at];
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes up to the next zero, which is passed over. */
  untilZero(): Uint8Array {
    const end = this.source.indexOf(0, this.position);
    return end < 0 ? cutOff(this.part) : this.bytes(end + 1 - this.position).subarray(0, -1);
  }

  pairs(count: number): [number, number][] {
    return Array.from({ length: count }, () => [this.unsigned(), this.unsigned()]);
  }
}
