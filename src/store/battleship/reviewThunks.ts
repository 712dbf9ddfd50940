import type { SeatRecord } from '../../formats/record/types';
import { capitalised } from '../../lib/words';
import { movesOf, reportOf } from '../../rules/battleship/history';
import { enemyOf } from '../../rules/battleship/players';
import type { PerSeat, Seat } from '../../rules/battleship/types';
import { askEngine } from '../askEngine';
import { scrubbed } from '../replay/replaySlice';
import type { AppThunk } from '../types';
import { gameOpened } from './events';
import { selectMoveStart, selectReviewedGame, selectReviewedSeat } from './reviewSelectors';
import { moveReviewed, parFound, reviewFailed, reviewOpened } from './reviewSlice';
import { selectView } from './viewSelectors';

/** Reviews one side a move at a time, so that the screen fills in, and then finds par. */
export const runReview =
  (seat: Seat, signal: AbortSignal): AppThunk<Promise<unknown>> =>
  async (dispatch, getState) => {
    const subject = { gameId: getState().board.id, seat };
    dispatch(reviewOpened(subject));
    dispatch(scrubbed(0));
    const game = selectReviewedGame(getState());
    const { rules } = game;
    const reports = game.shots.map(reportOf);

    let after = 0;
    for (const { cells } of movesOf(game)) {
      const before = { rules, reports: reports.slice(0, after) };
      const shots = await dispatch(
        askEngine('reviewMove', [before, reports.slice(after, after + cells.length)], signal),
      );
      if (signal.aborted) return;
      if (!shots.ok) return dispatch(reviewFailed({ ...subject, problem: shots.error.message }));
      dispatch(moveReviewed({ ...subject, after, shots: shots.value }));
      after += cells.length;
    }

    const layout = game.layouts[enemyOf(seat)];
    const par = layout && (await dispatch(askEngine('parOf', [rules, layout], signal)));
    if (!signal.aborted) dispatch(parFound({ ...subject, par: typeof par === 'number' ? par : null }));
  };

/** Opens a practice copy of the game as it stood before the move on screen, and gives its id. */
export const tryAgain =
  (): AppThunk<string> =>
  (dispatch, getState, { freshId, freshSeed, now }) => {
    const state = getState();
    const { rules, layouts, shots, firstSeat, waters } = selectView(state);
    const reviewed = selectReviewedSeat(state);
    const kept = shots.slice(0, waters[enemyOf(reviewed)].shotSteps[selectMoveStart(state)] - 1);

    // The computer always has the second seat, so whoever is reviewed takes the first against it.
    const mode = state.board.mode === 'online' ? 'versus' : state.board.mode;
    const swaps = mode === 'versus' && reviewed === 1;
    const moved = (seat: Seat): Seat => (swaps ? enemyOf(seat) : seat);
    const seats = ([0, 1] as const).map((seat) => ({
      name: state.board.seats[seat].name,
      layout: layouts[moved(seat)],
    })) as PerSeat<SeatRecord>;
    if (mode === 'versus') {
      const { level = 'admiral' } = state.board.seats[1];
      seats[0].name = state.board.seats[state.board.ownSeat ?? 0].name;
      seats[1] = { ...seats[1], name: capitalised(level), level };
    }

    const [id, time] = [freshId(), now()];
    dispatch(
      gameOpened({
        ...{ id, mode, rules, seats, createdAt: time, seed: freshSeed() },
        ...{ title: null, practice: true, hinted: false, resigned: null },
        firstSeat: moved(firstSeat),
        shots: kept.map((shot) => ({ ...shot, seat: moved(shot.seat), time })),
      }),
    );
    return id;
  };
