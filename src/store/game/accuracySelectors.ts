import { accuracyOf } from '../../engine/minesweeper/verdicts';
import { playerSeatOf } from '../../formats/record/summarise';
import { shotsBy } from '../../rules/battleship/standing';
import { selectReviewSummary } from '../battleship/reviewSelectors';
import { selectReview } from '../minesweeper/gameSelectors';
import type { RootState } from '../types';
import { selectIsFinished, selectRecordToSave } from './record';

/** The accuracy that the list should show for the saved game on screen, if its own review has found it. */
export function selectReviewedAccuracy(state: RootState): number | null {
  const checked = selectRecordToSave(state);
  if (!checked || state.saving.trouble || !selectIsFinished(state)) return null;
  if (checked.kind === 'minesweeper') {
    const openings = selectReview(state);
    return openings && accuracyOf(openings);
  }
  const seat = playerSeatOf(checked);
  const isWhole =
    state.review?.subject.seat === seat && state.review?.shots.length === shotsBy(checked.game, seat);
  return isWhole ? selectReviewSummary(state).accuracy : null;
}
