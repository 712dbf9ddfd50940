import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { indexGame } from '@/rules/battleship/gameIndex';
import { volleySize, winnerOf } from '@/rules/battleship/standing';
import type { Draft, Seat } from '@/rules/battleship/types';
import { viewFor } from '@/rules/battleship/view';
import { gameLeft } from '@/store/game/screen';
import { selectIsRewound, selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { battleOpened, battleStarted, fleetDeployed } from './events';
import { selectGame, selectIsBattleOver, selectPlacingSeat, selectSeatToMove } from './selectors';

/** Which of two players on one device is holding it, or `null` while it is being handed over. */
export const viewerSlice = createSlice({
  name: 'viewer',
  initialState: null as Seat | null,
  reducers: {
    devicePassed: () => null,
    deviceTaken: (_, { payload }: PayloadAction<{ seat: Seat }>) => payload.seat,
  },
  extraReducers: (builder) => {
    builder
      .addCase(battleStarted, () => 0)
      .addMatcher(isAnyOf(battleOpened, gameLeft, fleetDeployed), () => null);
  },
});

export const { devicePassed, deviceTaken } = viewerSlice.actions;

// What the person at the screen may know.

/** The seat whose eyes the screen has, or `null` while the device is being handed over. */
export function selectViewer(state: RootState): Seat | null {
  if (state.board.mode !== 'hotseat') return state.board.ownSeat ?? 0;
  // A finished game has no secrets left, and opens as its winner saw it.
  return state.viewer ?? winnerOf(selectGame(state));
}

/** The game without the enemy's fleet. Every board on screen is drawn from this. */
export const selectView = createSelector(
  [selectGame, selectViewer, selectWhatIf],
  (game, viewer, whatIf) => indexGame({ ...viewFor(game, viewer), shots: (whatIf ?? game).shots }),
  LATEST_ONLY,
);

/** Who must act next, by placing ships or by firing. */
export const selectAwaitedSeat = (state: RootState): Seat | null =>
  selectPlacingSeat(state) ?? selectSeatToMove(state);

export function selectOwnDraft(state: RootState): Draft | null {
  const viewer = selectViewer(state);
  return viewer === null ? null : state.fleet.drafts[viewer];
}

export function selectCanFire(state: RootState): boolean {
  const seat = selectSeatToMove(state);
  return seat !== null && seat === selectViewer(state) && !selectIsRewound(state);
}

export const selectVolleySize = (state: RootState): number =>
  volleySize(selectView(state), selectViewer(state) ?? 0);

/** Whether the enemy's surviving ships are drawn. Unless switched, they are at the end and not before. */
export const selectShowsHiddenShips = (state: RootState): boolean =>
  selectIsBattleOver(state) && (state.replay.revealing ?? !selectIsRewound(state));
