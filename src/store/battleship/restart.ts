// What a finished game leads to: another like it, a practice copy, or a fleet sent to a friend.
import { createSelector } from '@reduxjs/toolkit';
import { newSoloRecord, withDefaults } from '@/formats/record/record';
import type { SeatRecord } from '@/formats/record/types';
import { computerPlayer, enemyOf } from '@/rules/battleship/players';
import type { Layout, PerSeat, Rules, Seat } from '@/rules/battleship/types';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import type { AppThunk } from '@/store/types';
import { battleOpened } from './events';
import { selectMoveStart, selectReviewedSeat } from './review';
import { selectBoard, selectRules } from './selectors';
import type { GameChoice } from './start';
import { selectView } from './view';

/** The same kind of game again, with fresh fleets. */
export const selectRematch = createSelector(
  [selectBoard, selectRules],
  ({ mode, seats }, rules): GameChoice => ({
    mode: mode === 'online' ? 'versus' : mode,
    rules,
    level: seats[1].level,
    passesDevice: mode === 'hotseat',
  }),
);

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
    const seats = ([0, 1] as const).map((seat) => ({
      name: state.board.seats[seat].name,
      layout: layouts[moved(seat)],
    })) as PerSeat<SeatRecord>;
    if (mode === 'versus') {
      const { level = 'admiral' } = state.board.seats[1];
      seats[0].name = state.board.seats[state.board.ownSeat ?? 0].name;
      seats[1] = { ...seats[1], ...computerPlayer(level) };
    }

    const [id, time] = [freshId(), now()];
    dispatch(
      battleOpened({
        ...{ id, mode, rules, seats, createdAt: time, seed: freshSeed() },
        ...withDefaults({ practice: true, resigned: null }),
        firstSeat: moved(firstSeat),
        shots: kept.map((shot) => ({ ...shot, seat: moved(shot.seat), time })),
      }),
    );
    navigate(paths.game(id));
  };

/** Whoever sends a fleet knows where it lies, so their own game against it is practice. */
export const forfeitFleet =
  (rules: Rules, layout: Layout | null): AppThunk =>
  (dispatch) => {
    if (!layout) return;
    // An attempt is known by its fleet alone, whoever sent it.
    const fleet = newSoloRecord(rules, layout, { challenge: { name: '', shots: null } });
    void dispatch(libraryApi.endpoints.forfeitAttempt.initiate(fleet, { track: false }));
  };
