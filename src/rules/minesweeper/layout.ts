import {
  cellCount,
  cellName,
  cellNamed,
  neighbours,
  parseCell,
  type Cell,
  type Size,
} from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { shuffled, type Random } from '@/lib/random';
import { fail, failAt, ok, type Result } from '@/lib/result';
import type { FieldRules, MineLayout } from './types';

/** Stands where a cell's number would. */
export const MINE = 9;

export const layoutOf = (size: Size, mines: readonly Cell[]): MineLayout =>
  [...mines].sort((a, b) => a - b).map((cell) => cellName(size, cell));

export const minesOf = (size: Size, layout: MineLayout): Cell[] =>
  layout.map((name) => cellNamed(size, name));

/** Where mines may go: never on the first cell, nor beside it if there is room elsewhere. */
export function mineSites(rules: FieldRules, first: Cell): Cell[] {
  const area = [first, ...neighbours(rules, first)];
  const spared = cellCount(rules) - area.length >= rules.mines ? area : [first];
  return range(cellCount(rules)).filter((cell) => !spared.includes(cell));
}

export const layMines = (rules: FieldRules, first: Cell, random: Random): MineLayout =>
  layoutOf(rules, shuffled(random, mineSites(rules, first)).slice(0, rules.mines));

/** Each cell's number, or `MINE`. */
export function numbersOf(size: Size, mines: readonly Cell[]): Int8Array {
  const numbers = new Int8Array(cellCount(size));
  for (const mine of mines) for (const cell of neighbours(size, mine)) numbers[cell]++;
  for (const mine of mines) numbers[mine] = MINE;
  return numbers;
}

export function checkMineLayout(rules: FieldRules, names: readonly string[]): Result<MineLayout> {
  if (names.length !== rules.mines) {
    return fail({ code: 'bad-layout', why: 'mineCount', wanted: rules.mines, given: names.length });
  }
  const mines = new Set<Cell>();
  for (const [index, name] of names.entries()) {
    const cell = parseCell(rules, name);
    if (!cell.ok) return failAt({ kind: 'mine', number: index + 1 }, cell);
    if (mines.has(cell.value))
      return fail({ code: 'bad-layout', why: 'twoMines', cell: cellName(rules, cell.value) });
    mines.add(cell.value);
  }
  return ok(layoutOf(rules, [...mines]));
}
