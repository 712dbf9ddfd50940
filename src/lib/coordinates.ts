import { range } from './lists';
import type { LookAlike } from './problems/rules';
import { fail, ok, type Result } from './result';

export interface Size {
  width: number;
  height: number;
}

/** A cell's place in a row-by-row list. Computations use this. */
export type Cell = number;

/** A cell as people say it, such as `B7`. Actions, state and files use this. */
export type CellName = string;

export const MAX_SIDE = 100;

const LETTER_A = 'A'.charCodeAt(0);
export const LATIN_COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ALPHABET_LENGTH = LATIN_COLUMNS.length;

export const cellCount = ({ width, height }: Size): number => width * height;

export const cellAt = ({ width }: Size, column: number, row: number): Cell => row * width + column;

export const columnOf = ({ width }: Size, cell: Cell): number => cell % width;

export const rowOf = ({ width }: Size, cell: Cell): number => Math.floor(cell / width);

export const isOnBoard = ({ width, height }: Size, column: number, row: number): boolean =>
  column >= 0 && row >= 0 && column < width && row < height;

/** How many cells lie between this one and the nearer side, and the nearer of the top and bottom. */
export function marginsOf(size: Size, cell: Cell): [across: number, down: number] {
  const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
  return [Math.min(column, size.width - 1 - column), Math.min(row, size.height - 1 - row)];
}

/** In a straight line. */
export const distanceBetween = (size: Size, a: Cell, b: Cell): number =>
  Math.hypot(columnOf(size, a) - columnOf(size, b), rowOf(size, a) - rowOf(size, b));

/** A board as text, with a line for each row. */
export const rowsAsText = (size: Size, textOf: (cell: Cell) => string): string[] =>
  range(size.height).map((row) =>
    range(size.width)
      .map((column) => textOf(cellAt(size, column, row)))
      .join(''),
  );

export function columnName(column: number): string {
  const letter = LATIN_COLUMNS[column % ALPHABET_LENGTH];
  return column < ALPHABET_LENGTH ? letter : columnName(Math.floor(column / ALPHABET_LENGTH) - 1) + letter;
}

/** A letter that `from` lacks is left out. */
export const swapLetters = (text: string, from: string, to: string): string =>
  [...text].map((letter) => to[from.indexOf(letter)]).join('');

/** The text, with each cell that it names written in these letters. Data always has the Latin ones. */
export const withColumns = (letters: string, text: string): string =>
  letters === LATIN_COLUMNS
    ? text
    : text.replace(/\b[A-Z]{1,3}(?=\d+\b)/g, (column) => swapLetters(column, LATIN_COLUMNS, letters));

export const pointName = (column: number, row: number): CellName => `${columnName(column)}${row + 1}`;

export const cellName = (size: Size, cell: Cell): CellName =>
  pointName(columnOf(size, cell), rowOf(size, cell));

/** The `[column, row]` of a well-formed name. Unchecked text goes through `parseCell`. */
export function pointNamed(name: CellName): [column: number, row: number] {
  let column = 0;
  let letters = 0;
  while (name.charCodeAt(letters) >= LETTER_A) {
    column = column * ALPHABET_LENGTH + name.charCodeAt(letters++) - LETTER_A + 1;
  }
  return [column - 1, Number(name.slice(letters)) - 1];
}

export const cellNamed = (size: Size, name: CellName): Cell => cellAt(size, ...pointNamed(name));

const TYPED_CELL = /^(?:(\p{L}{1,3})[ ,-]*(\d{1,4})|(\d{1,4})[ ,-]*(\p{L}{1,3}))$/u;

const DIGIT = /\p{Nd}/u;

/** Turns any script's digits into 0 to 9. Unicode keeps each set of ten in order, and sets may follow one another. */
export const withPlainDigits = (text: string): string =>
  text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    let value = 0;
    while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - value - 1))) value++;
    return String(value % 10);
  });

/** Capitals that cannot be told from the Latin ones beside them. */
const LOOK_ALIKES = [
  { script: 'cyrillic', letters: 'АВСЕНІЈКМОРЅТХУ', latin: 'ABCEHIJKMOPSTXY' },
  { script: 'greek', letters: 'ΑΒΕΗΙΚΜΝΟΡΤΧΥΖ', latin: 'ABEHIKMNOPTXYZ' },
] as const;

/** A letter or two beside a number, as in a cell's name and not in a word. */
const BESIDE_A_NUMBER = /(?:^|\P{L})(\p{L}{1,2}) ?\d|\d ?(\p{L}{1,2})(?!\p{L})/gu;

/** Why a cell's name that looks right cannot be read, if it was typed in another alphabet. */
export function findLookAlike(text: string): ({ why: 'lookAlike' } & LookAlike) | undefined {
  const matches = [...text.toUpperCase().matchAll(BESIDE_A_NUMBER)];
  const typed = matches.flatMap(([, before, after]) => [...(before ?? after)]);
  for (const { script, letters, latin } of LOOK_ALIKES) {
    const letter = typed.find((each) => letters.includes(each));
    if (letter) return { why: 'lookAlike', script, letter, latin: latin[letters.indexOf(letter)] };
  }
}

/** Reads a cell as people type it: `B7`, `b 7` or `7b`. Only `letters` name columns, as others may look like them. */
export function parseCell(size: Size, text: string, letters = LATIN_COLUMNS): Result<Cell> {
  const match = TYPED_CELL.exec(withPlainDigits(text.normalize('NFKC').trim().toUpperCase()));
  const typed = match?.[1] ?? match?.[4] ?? '';
  const inLatin = swapLetters(typed, letters, LATIN_COLUMNS);
  if (!match || inLatin.length < typed.length)
    return letters === LATIN_COLUMNS
      ? fail({ code: 'unreadable-cell', ...findLookAlike(text) })
      : fail({ code: 'unreadable-cell', why: 'otherLetters' });

  const name = `${inLatin}${Number(match[2] ?? match[3])}`;
  const [column, row] = pointNamed(name);
  if (isOnBoard(size, column, row)) return ok(cellAt(size, column, row));
  return fail({ code: 'off-board', why: 'cell', cell: name, lastCell: cellName(size, cellCount(size) - 1) });
}

/** The cells that share a side or a corner with this one. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  const column = columnOf(size, cell);
  const row = rowOf(size, cell);
  const around: Cell[] = [];
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      if ((x !== column || y !== row) && isOnBoard(size, x, y)) around.push(cellAt(size, x, y));
    }
  }
  return around;
}
