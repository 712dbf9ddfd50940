import { summariseShots } from '@/engine/battleship/review/summary';
import { accuracyOf, type ReviewedOpening } from '@/engine/minesweeper/verdicts';
import { playerSeatOf } from '@/formats/record/summarise';
import type { CheckedBattleship, GameRecord } from '@/formats/record/types';
import { firstOfEach, sum } from '@/lib/lists';
import type { ShotReview } from '@/rules/battleship/review';
import type { ReviewNotes } from '@/services/library/types';

// What the library keeps of each game's review.

/** Enough to practise on, and few enough that a list of thousands of games stays light. */
const MISTAKES_NOTED = 5;

/**
 * How many moves a practice copy took from the game that it was made from. Their mistakes are that game's, and are
 * not noted again. A copy dates them no later than its own making.
 */
function copiedMoveCount(record: GameRecord): number {
  if (!record.practice || (record.kind === 'minesweeper' && record.imported)) return 0;
  const firstOwn = record.moves.findIndex(({ time }) => time > record.createdAt);
  return firstOwn < 0 ? record.moves.length : firstOwn;
}

/** `shots` are those of the seat that a summary speaks for. */
export function notesOn(checked: CheckedBattleship, shots: readonly ShotReview[]): ReviewNotes {
  const copied = checked.record.moves
    .slice(0, copiedMoveCount(checked.record))
    .flatMap(({ seat, cells }) => (seat === playerSeatOf(checked) ? cells : [])).length;
  const mistakes = shots.flatMap(({ cost, reason }, index) =>
    reason ? [{ index, cost, reason: reason.code }] : [],
  );
  const lostTo: ReviewNotes['lostTo'] = {};
  for (const { reason, cost } of mistakes) lostTo[reason] = (lostTo[reason] ?? 0) + cost;
  // The costliest of each kind, since a game that repeats one mistake needs that lesson only once.
  const costliest = firstOfEach(
    mistakes.filter(({ index }) => index >= copied).sort((a, b) => b.cost - a.cost),
    ({ reason }) => reason,
  );
  return {
    accuracy: summariseShots(shots).accuracy,
    ...(shots.length > 0 && { shotsLost: sum(shots.map(({ cost }) => cost)) }),
    lostTo,
    mistakes: costliest.slice(0, MISTAKES_NOTED),
  };
}

export function notesOnField(record: GameRecord, openings: readonly ReviewedOpening[]): ReviewNotes {
  const copied = copiedMoveCount(record);
  const needless = openings
    .filter(({ verdict, step }) => verdict === 'needless' && step > copied)
    .sort((a, b) => Number(b.fatal) - Number(a.fatal) || b.risk - a.risk);
  // A safe cell that was overlooked for several moves is one lesson.
  const distinct = firstOfEach(needless, ({ better }) => better?.cell);
  return {
    accuracy: accuracyOf(openings),
    needlessGuesses: distinct.slice(0, MISTAKES_NOTED).map(({ step }) => step - 1),
  };
}
