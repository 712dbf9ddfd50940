import { movesToReview } from '../../engine/battleship/review/movesToReview';
import { enemyOf } from '../../rules/battleship/players';
import type { Seat } from '../../rules/battleship/types';
import { askEngine } from '../askEngine';
import { scrubbed } from '../game/replay';
import type { AppThunk } from '../types';
import { moveReviewed, parFound, reviewFailed, reviewOpened } from './review';
import { selectView } from './viewSelectors';

/** Reviews one side a move at a time, so that the screen fills in, and then finds par. */
export const runReview =
  (seat: Seat, signal: AbortSignal): AppThunk<Promise<unknown>> =>
  async (dispatch, getState) => {
    const subject = { gameId: getState().board.id, seat };
    const game = selectView(getState());
    dispatch(reviewOpened(subject));
    dispatch(scrubbed(0));

    for (const [before, move] of movesToReview(game, seat)) {
      const shots = await dispatch(askEngine('reviewMove', [before, move], signal));
      if (signal.aborted) return;
      if (!shots.ok) return dispatch(reviewFailed({ ...subject, problem: shots.error.message }));
      dispatch(moveReviewed({ ...subject, after: before.reports.length, shots: shots.value }));
    }

    const layout = game.layouts[enemyOf(seat)];
    const par = layout && (await dispatch(askEngine('parOf', [game.rules, layout], signal)));
    if (!signal.aborted) dispatch(parFound({ ...subject, par: typeof par === 'number' ? par : null }));
  };
