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
const ALPHABET_LENGTH = 26;

export const cellCount = ({ width, height }: Size): number => width * height;

export const cellAt = ({ width }: Size, column: number, row: number): Cell => row * width + column;

export const columnOf = ({ width }: Size, cell: Cell): number => cell % width;

export const rowOf = ({ width }: Size, cell: Cell): number => Math.floor(cell / width);

export const isOnBoard = ({ width, height }: Size, column: number, row: number): boolean =>
  column >= 0 && row >= 0 && column < width && row < height;

export function columnName(column: number): string {
  const letter = String.fromCharCode(LETTER_A + (column % ALPHABET_LENGTH));
  return column < ALPHABET_LENGTH ? letter : columnName(Math.floor(column / ALPHABET_LENGTH) - 1) + letter;
}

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

const TYPED_CELL = /^(?:([A-Z]{1,3})[ ,-]*(\d{1,4})|(\d{1,4})[ ,-]*([A-Z]{1,3}))$/;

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

/** Reads a cell as people type it: `B7`, `b 7` or `7b`. */
export function parseCell(size: Size, text: string): Result<Cell> {
  const match = TYPED_CELL.exec(text.normalize('NFKC').trim().toUpperCase());
  if (!match) return fail({ code: 'unreadable-cell', ...findLookAlike(text) });

  const name = `${match[1] ?? match[4]}${Number(match[2] ?? match[3])}`;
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
