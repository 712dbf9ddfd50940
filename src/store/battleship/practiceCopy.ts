import * as z from 'zod/mini';
import { lookBackTime, playersOf } from '@/formats/record/hiders';
import { withDefaults } from '@/formats/record/record';
import type { SeatRecord } from '@/formats/record/types';
import { computerPlayer, enemyOf, SEATS } from '@/rules/battleship/players';
import type { PerSeat, Seat } from '@/rules/battleship/types';
import { localValue } from '@/services/localValues';
import { selectBattleshipRecord } from '@/store/game/record';
import { selectStep } from '@/store/game/selectors';
import { gamePathOf, paths } from '@/store/routes';
import type { AppThunk, StartListening } from '@/store/types';
import { battleOpened } from './events';
import { returnAddressFound, selectMoveStart, selectReviewedSeat } from './review';
import { selectView } from './viewer';

// Try again from here: a review's position, played on as practice.

/** Opens a practice copy of the game as it stood before the move on screen, and goes to it. */
export const retryBattle =
  (): AppThunk =>
  (dispatch, getState, { freshId, freshSeed, navigate, now }) => {
    const state = getState();
    const { rules, layouts, shots, firstSeat, waters } = selectView(state);
    const reviewed = selectReviewedSeat(state);
    const kept = shots.slice(0, waters[enemyOf(reviewed)].shotSteps[selectMoveStart(state)] - 1);

    // The computer always has the second seat, so whoever is reviewed takes the first against it.
    const mode = state.board.mode === 'online' ? 'versus' : state.board.mode;
    const swaps = mode === 'versus' && reviewed === 1;
    const moved = (seat: Seat): Seat => (swaps ? enemyOf(seat) : seat);
    const seats = SEATS.map((seat) => ({
      name: state.board.seats[seat].name,
      layout: layouts[moved(seat)],
    })) as PerSeat<SeatRecord>;
    if (mode === 'versus') {
      const { level = 'admiral' } = state.board.seats[1];
      seats[0].name = state.board.seats[state.board.ownSeat ?? 0].name;
      seats[1] = { ...seats[1], ...computerPlayer(level) };
    }

    const { record } = selectBattleshipRecord(state)!;
    const [id, time, players] = [freshId(), now(), playersOf(record)];
    dispatch(
      battleOpened({
        ...{ id, mode, rules, seats, createdAt: time, seed: freshSeed() },
        ...withDefaults({ practice: true, resigned: null }),
        copyOf: { createdAt: lookBackTime(record), players: [players[moved(0)], players[moved(1)]] },
        ...(record.hidByHunts && { hidByHunts: true }),
        firstSeat: moved(firstSeat),
        shots: kept.map((shot) => ({ ...shot, seat: moved(shot.seat), time })),
      }),
    );
    navigate(paths.game(id));
  };

/** By the copy's id. They are kept beside the records and not in them, since an address means nothing in another browser. */
const RETURN_ADDRESSES = localValue(
  'practiceOrigins',
  z.array(z.object({ id: z.string(), address: z.string() })),
);
const MOST_RETURN_ADDRESSES = 50;

/** A copy leads back to the review that it was made from, even after a reload. */
export function listenForPracticeCopies(startListening: StartListening): void {
  startListening({
    actionCreator: battleOpened,
    effect: ({ payload: { id, practice } }, { dispatch, getOriginalState, extra }) => {
      if (!practice) return;
      const before = getOriginalState();
      const [{ side }, path] = [before.review, gamePathOf(extra.address.current)];
      const stored = RETURN_ADDRESSES.read(extra.localValues) ?? [];
      // Only a copy is opened while another game's review is on screen.
      if (side && before.board.id !== id && path) {
        stored.push({ id, address: paths.review(path, side.seat, selectStep(before)) });
        RETURN_ADDRESSES.write(extra.localValues, stored.slice(-MOST_RETURN_ADDRESSES));
      }
      const found = stored.find((copy) => copy.id === id);
      if (found) dispatch(returnAddressFound(found.address));
    },
  });
}
