import { summariseShots } from '../../engine/battleship/review/summary';
import { accuracyOf, type ReviewedOpening } from '../../engine/minesweeper/verdicts';
import { firstOfEach, sum } from '../../lib/lists';
import type { ShotReview } from '../../rules/battleship/review';
import type { ReviewNotes } from '../../services/library/types';

// What the library keeps of each game's review.

/** Enough to practise on, and few enough that a list of thousands of games stays light. */
const MISTAKES_NOTED = 5;

export function notesOn(shots: readonly ShotReview[]): ReviewNotes {
  const mistakes = shots.flatMap(({ cost, reason }, index) =>
    reason ? [{ index, cost, reason: reason.code }] : [],
  );
  const lostTo: ReviewNotes['lostTo'] = {};
  for (const { reason, cost } of mistakes) lostTo[reason] = (lostTo[reason] ?? 0) + cost;
  // The costliest of each kind, since a game that repeats one mistake needs that lesson only once.
  const costliest = firstOfEach(
    mistakes.sort((a, b) => b.cost - a.cost),
    ({ reason }) => reason,
  );
  return {
    accuracy: summariseShots(shots).accuracy,
    ...(shots.length > 0 && { shotsLost: sum(shots.map(({ cost }) => cost)) }),
    lostTo,
    mistakes: costliest.slice(0, MISTAKES_NOTED),
  };
}

export function notesOnField(openings: readonly ReviewedOpening[]): ReviewNotes {
  const needless = openings
    .filter(({ verdict }) => verdict === 'needless')
    .sort((a, b) => Number(b.fatal) - Number(a.fatal) || b.risk - a.risk);
  // A safe cell that was overlooked for several moves is one lesson.
  const distinct = firstOfEach(needless, ({ better }) => better?.cell);
  return {
    accuracy: accuracyOf(openings),
    needlessGuesses: distinct.slice(0, MISTAKES_NOTED).map(({ step }) => step - 1),
  };
}
