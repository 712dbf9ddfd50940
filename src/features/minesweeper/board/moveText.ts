import { cellName, cellNamed, type CellName } from '@/lib/coordinates';
import type { IndexedField } from '@/rules/minesweeper/gameIndex';
import { statusOf } from '@/rules/minesweeper/standing';
import { openedBy } from '@/rules/minesweeper/view';
import { sentences, type Say } from '@/words/words';

/** More numbers than this are quicker to explore with the arrow keys than to listen to. */
const MOST_SPOKEN = 8;

/** The values of a move's messages. */
function factsOfMove(field: IndexedField, step: number): { cell: CellName; result: string; count: number } {
  const { action, cell } = field.moves[step - 1];
  const count = field.openCounts[step] - field.openCounts[step - 1];
  if (action !== 'open' && action !== 'chord') return { cell, result: action, count };
  if (statusOf(field, step) === 'lost')
    return { cell, result: action === 'chord' ? 'chordedMine' : 'hitMine', count };
  if (action === 'chord') return { cell, result: 'chorded', count };
  if (count > 1) return { cell, result: 'opened', count };
  return { cell, result: 'shows', count: field.numbers[cellNamed(field.rules, cell)] };
}

/** What a move did, for a list that names its cell: "flagged", "shows 3", "opened 24 cells". */
export const moveResult = (say: Say, field: IndexedField, step: number): string =>
  say('mineMove.result', factsOfMove(field, step));

/** "B2 opened 24 cells". */
export const moveHeadline = (say: Say, field: IndexedField, step: number): string =>
  say('mineMove.headline', factsOfMove(field, step));

/** The numbers that a chord or a small flood showed, for those who cannot see the board. */
export function spellOutMove(say: Say, field: IndexedField, step: number): string | undefined {
  const opened = openedBy(field, step);
  if (opened.length > MOST_SPOKEN || (opened.length < 2 && field.moves[step - 1].action !== 'chord'))
    return undefined;
  return sentences(
    ...opened.map((cell) =>
      say('mineMove.shows', { cell: cellName(field.rules, cell), number: field.numbers[cell] }),
    ),
  );
}
