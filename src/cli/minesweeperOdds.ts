import { adviseOnMinefield, type MineAdvice } from '@/engine/minesweeper/advice';
import { parseMinefield } from '@/formats/minefield';
import { cellNamed } from '@/lib/coordinates';
import { ok, type Result } from '@/lib/result';
import { percent } from '@/lib/words';
import { COVERED, type FieldPosition } from '@/rules/minesweeper/types';
import { boardTable } from './output';

function recommendation({ rules }: FieldPosition, { cell, odds }: MineAdvice): string {
  if (cell === null) return 'Only mines are left.';
  const risk = odds[cellNamed(rules, cell)];
  return risk === 0 ? `${cell} is safe.` : `No cell is safe. The best guess is ${cell}, at ${percent(risk)}.`;
}

const asText = (position: FieldPosition, advice: MineAdvice): string =>
  [
    advice.exact
      ? "Each covered cell's exact chance of a mine:"
      : 'An estimate: the numbers are too tangled to count.',
    boardTable(position.rules, (cell) =>
      position.cells[cell] === COVERED ? percent(advice.odds[cell]) : `[${position.cells[cell]}]`,
    ),
    recommendation(position, advice),
  ].join('\n');

/** The odds from what a player can see: the numbers, and any mines on show. Flags count as covered. */
export function minesweeperOdds(path: string, bytes: Uint8Array, json: boolean): Result<string> {
  const file = parseMinefield(path, bytes);
  if (!file.ok) return file;
  const advice = adviseOnMinefield(file.value, 0, file.value.shownMines);
  if (!advice.ok) return advice;
  const { exact, odds } = advice.value;
  return ok(json ? JSON.stringify({ exact, odds }) : asText(file.value, advice.value));
}
