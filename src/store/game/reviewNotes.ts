import { createSelector } from '@reduxjs/toolkit';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { playerSeatOf } from '@/formats/record/summarise';
import type { CheckedBattleship, GameRecord } from '@/formats/record/types';
import { firstOfEach, sum } from '@/lib/lists';
import type { ShotReview } from '@/rules/battleship/review';
import { accuracyOf, type ReviewedOpening } from '@/rules/minesweeper/review';
import type { ReviewNotes } from '@/services/library/types';
import { dailyParQuestion, solvedDailyOf } from '@/store/battleship/judging';
import { selectReportCard } from '@/store/battleship/reportCard';
import { selectJudgedShots, selectPlayerSeat } from '@/store/battleship/review';
import { LATEST_ONLY } from '@/store/memoise';
import { selectFieldReview } from '@/store/minesweeper/fieldReview';
import type { RootState, StartListening } from '@/store/types';
import { selectRecord, selectRecordToSave } from './record';
import { isAsSaved } from './saving';
import { selectGameId, selectIsFinished } from './selectors';

// What the library keeps of a review, for statistics, stars and practice.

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
export function notesOnBattle(checked: CheckedBattleship, shots: readonly ShotReview[]): ReviewNotes {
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

/** The notes on the saved game on screen, once its own review has made them. */
const selectOwnNotes = createSelector(
  [
    selectRecord,
    selectFieldReview,
    (state: RootState) => selectReportCard(state) && selectJudgedShots(state)[selectPlayerSeat(state)],
    dailyParQuestion.selectAnswer,
  ],
  (checked, openings, shots, par): ReviewNotes | null => {
    if (checked?.kind === 'battleship') {
      const notes = shots && notesOnBattle(checked, shots);
      if (!notes || !solvedDailyOf(checked)) return notes;
      return par?.ok ? { ...notes, par: par.value } : null;
    }
    return checked && openings && notesOnField(checked.record, openings);
  },
  LATEST_ONLY,
);

/** The same, unless this is a link's game, or another tab has the saved one. */
export const selectNotesToSave = (state: RootState): ReviewNotes | null =>
  selectIsFinished(state) && !state.saving.trouble && selectRecordToSave(state)
    ? selectOwnNotes(state)
    : null;

export function listenForReviewNotes(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) =>
      state.review.judged !== before.review.judged || state.answers !== before.answers,
    effect: async (_, { dispatch, getState, getOriginalState, extra }) => {
      const [before, notes] = [getOriginalState(), getState()].map(selectNotesToSave);
      const id = selectGameId(getState())!;
      if (notes && !before && (await dispatch(isAsSaved()))) await extra.library.noteReview(id, notes);
    },
  });
}
