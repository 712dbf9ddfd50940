import {
  cellCount,
  cellName,
  cellNamed,
  MAX_SIDE,
  neighbours,
  parseCell,
  type Cell,
  type Size,
} from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { shuffled, type Random } from '@/lib/random';
import { fail, failAt, ok, type Result } from '@/lib/result';
import type { Dealer, FieldRules, FieldSetup, MineLayout } from './types';

const isWithin = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

export function checkFieldRules({ width, height, mines }: FieldRules): Result<FieldRules> {
  for (const side of ['width', 'height'] as const) {
    const length = side === 'width' ? width : height;
    if (isWithin(length, MAX_SIDE)) continue;
    const code = length > MAX_SIDE ? 'board-too-large' : 'bad-board';
    return fail({ code, why: 'fieldSide', side, most: MAX_SIDE });
  }
  const most = cellCount({ width, height }) - 1;
  if (most === 0) return fail({ code: 'bad-board', why: 'oneCell' });
  if (!isWithin(mines, most)) {
    return fail({ code: 'bad-mine-count', width, height, most });
  }
  return ok({ width, height, mines });
}

export const FIELD_LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} satisfies Record<string, FieldRules>;

type FieldLevel = keyof typeof FIELD_LEVELS;

export const LEVEL_NAMES = Object.keys(FIELD_LEVELS) as FieldLevel[];

export const levelOf = ({ width, height, mines }: FieldRules): FieldLevel | 'custom' =>
  LEVEL_NAMES.find((name) => {
    const level = FIELD_LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  }) ?? 'custom';

/**
 * The dealer whose games a game stands with. A server lays its mines at random too. So did the program behind a
 * replay that was lost on its first click, although only a `fixed` board may begin that way here.
 */
export const comparedAs = ({
  dealer,
  imported,
}: Pick<FieldSetup, 'dealer' | 'imported'>): Exclude<Dealer, 'server'> =>
  dealer === 'server' || (dealer === 'fixed' && imported) ? 'random' : dealer;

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
