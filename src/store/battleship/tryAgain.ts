import { withDefaults } from '../../formats/record/record';
import type { SeatRecord } from '../../formats/record/types';
import { capitalised } from '../../lib/words';
import { enemyOf } from '../../rules/battleship/players';
import type { PerSeat, Seat } from '../../rules/battleship/types';
import type { AppThunk } from '../types';
import { gameOpened } from './events';
import { selectMoveStart, selectReviewedSeat } from './reviewSelectors';
import { selectView } from './viewSelectors';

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
        ...withDefaults({ practice: true, resigned: null }),
        firstSeat: moved(firstSeat),
        shots: kept.map((shot) => ({ ...shot, seat: moved(shot.seat), time })),
      }),
    );
    return id;
  };
