// What every replay format comes down to: a board, and what the mouse's buttons did over it.
import type { MinesweeperRecord } from '@/formats/record/types';
import { cellAt, isOnBoard, pointName, type Cell, type Size } from '@/lib/coordinates';
import { fail, type Failure, type ProblemCode, type Result } from '@/lib/result';
import { checkMineLayout } from '@/rules/minesweeper/layout';
import type { FieldRules, MineLayout, Standing } from '@/rules/minesweeper/types';
import { inEnglish } from '@/words/inEnglish';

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
    super(inEnglish(failure.error));
  }
}

export function giveUp(code: ProblemCode, message: string): never {
  throw new Unreadable(fail(code, message));
}

export function orGiveUp<T>(result: Result<T>): T {
  if (!result.ok) throw new Unreadable(result);
  return result.value;
}

export const cutOff = (part: string): never =>
  giveUp('cut-off', `This replay is cut off: the file ends in its ${part}.`);

export const damaged = (fault: string): never =>
  giveUp('damaged-replay', `This replay is damaged: ${fault}.`);

export const otherRules = (name: string): never =>
  giveUp('other-rules', `This game was played in ${name}, which has other rules than Hindsight’s.`);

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
  if (mode === undefined) giveUp('other-rules', `This game was played in an unknown mode, number ${number}.`);
  return typeof mode === 'string' ? otherRules(`the mode "${mode}"`) : mode;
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
  if (!points.every((point) => isOnBoard(rules, ...point))) damaged('a mine lies off the board');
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
    if (!(cellPixels > 0)) damaged('its cells have no size');
  }

  atCell(signal: Signal, time: number, column: number, row: number): void {
    if (this.list.length === MAX_INPUTS) {
      giveUp('too-large', `This replay is too long: it has over ${MAX_INPUTS} presses and releases.`);
    }
    const cell = isOnBoard(this.board, column, row) ? cellAt(this.board, column, row) : null;
    this.list.push({ signal, time, cell });
  }

  atPixel(signal: Signal, time: number, x: number, y: number): void {
    this.atCell(signal, time, Math.floor(x / this.cellPixels), Math.floor(y / this.cellPixels));
  }
}
