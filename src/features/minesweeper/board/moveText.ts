import type { MineAdvice } from '@/engine/minesweeper/advice';
import { cellName, cellNamed, type Cell, type Size } from '@/lib/coordinates';
import { counted, percent } from '@/lib/words';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import { AS_SAFE } from '@/rules/minesweeper/review';
import { statusOf } from '@/rules/minesweeper/standing';
import { openedBy } from '@/rules/minesweeper/view';
import { ENGLISH } from '@/words/languages';
import { describeProof } from '@/words/minefieldReview';

export const FLAG_MODE_HELP =
  'While this switch under the board is on, a tap or click flags, and a hold or right-click opens. Each new game turns it off.';

const MARK_WORDS = { flag: 'flagged', question: 'in question', clear: 'unmarked' };

/** More numbers than this are quicker to explore with the arrow keys than to listen to. */
const MOST_SPOKEN = 8;

/** What a move did, to follow its cell's name: "flagged", "shows 3", "opened 24 cells". */
export function moveResult(field: IndexedField, step: number): string {
  const { action, cell } = field.moves[step - 1];
  if (action !== 'open' && action !== 'chord') return MARK_WORDS[action];
  if (statusOf(field, step) === 'lost') return action === 'chord' ? 'chorded a mine' : 'hit a mine';
  const opened = field.openCounts[step] - field.openCounts[step - 1];
  if (action === 'chord') return `chorded ${counted(opened, 'cell')}`;
  return opened > 1 ? `opened ${opened} cells` : `shows ${field.numbers[cellNamed(field.rules, cell)]}`;
}

/** The numbers that a chord or a small flood showed, for those who cannot see the board. */
export function spellOutMove(field: IndexedField, step: number): string | undefined {
  const opened = openedBy(field, step);
  if (opened.length > MOST_SPOKEN || (opened.length < 2 && field.moves[step - 1].action !== 'chord'))
    return undefined;
  return opened.map((cell) => `${cellName(field.rules, cell)} shows ${field.numbers[cell]}.`).join(' ');
}

export function describeAdvice(
  { cell, odds, exact, proof }: MineAdvice,
  size: Size,
  isFlagged: (cell: Cell) => boolean,
): { headline: string; detail: string } {
  if (cell === null) return { headline: 'Only mines are left', detail: '' };
  const target = cellNamed(size, cell);
  const flagged = isFlagged(target) ? ' Take its flag off first.' : '';
  if (odds[target] === 0)
    return { headline: `${cell} is safe`, detail: `${describeProof(ENGLISH.say, proof)}${flagged}` };
  const hasSafer = odds.some((other) => other > 0 && other < odds[target] - AS_SAFE);
  const safer = hasSafer ? ' Safer guesses would help less.' : '';
  const risk = `${exact ? '' : 'an estimated '}${percent(odds[target])}`;
  return {
    headline: `Best guess: ${cell}`,
    detail: `No cell is proved safe. The risk here is ${risk}.${safer}${flagged}`,
  };
}
