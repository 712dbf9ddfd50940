// What each figure and mark on a studied board means, for a tap to say.
import type { CellName } from '@/lib/coordinates';
import { percent } from '@/lib/words';
import type { Reason } from '@/rules/battleship/review';
import type { Mark } from '@/rules/battleship/view';

export const MEANINGS = {
  chosen: 'The ring marks the shot that is being judged.',
  better: 'The star marks where the Admiral, our best player, would have fired.',
  fits: 'Each outline is a place where a ship could still lie. The more of them cross a cell, the likelier a hit.',
  clue: 'The dashed squares are the cells that the reason is about.',
  volley: 'The corners mark the other shots of this volley, which stay where they are.',
  odds: 'Each number says how many times in 100 a shot there would hit, going by what was known. The odds assume a fleet placed at random. The Admiral hides its own on purpose.',
};

const MARK_MEANINGS: Record<Mark['state'], string> = {
  unknown: 'has not been fired at.',
  water: 'must be empty, because ships never touch.',
  ship: 'hid a ship, which nobody could know yet.',
  miss: 'was a miss: there is only water there.',
  hit: 'was a hit: part of a ship is there.',
  sunk: 'is part of a ship that was sunk.',
};

interface Facts {
  mark: Mark;
  chance?: number;
  cost?: number;
  chosen: CellName | null;
  better: CellName | null;
  others: readonly CellName[];
  reason?: Reason | null;
}

export function explainCell(
  cell: CellName,
  { mark, chance, cost, chosen, better, others, reason }: Facts,
): string {
  const hasOdds = chance !== undefined && (mark.state === 'unknown' || mark.state === 'ship');
  return [
    `${cell} ${MARK_MEANINGS[mark.state]}`,
    hasOdds &&
      (chance === 0 ? 'No ship can be there.' : `A shot there had this chance of a hit: ${percent(chance)}.`),
    hasOdds && cost !== undefined && `It would cost ${cost.toFixed(2)} of a shot.`,
    cell === chosen && MEANINGS.chosen,
    cell === better && MEANINGS.better,
    others.includes(cell) && MEANINGS.volley,
    reason?.marks.includes(cell) && MEANINGS.clue,
  ]
    .filter(Boolean)
    .join(' ');
}
