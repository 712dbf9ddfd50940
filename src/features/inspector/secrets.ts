import { createSelector, type UnknownAction } from '@reduxjs/toolkit';
import { battleStarted } from '@/store/battleship/events';
import { selectViewer } from '@/store/battleship/viewer';
import { selectIsFinished } from '@/store/game/selectors';
import { minefieldStarted } from '@/store/minesweeper/events';
import type { RootState } from '@/store/types';

// The reducer needs the fleets and the mines, so they are masked on the way out. Moves hold only what was told.

/** Stands in for a secret. No text that a player typed can be taken for it. */
export const HIDDEN = Symbol('hidden');

/** Makes an action or a state fit to show to whoever is at the screen. */
interface Mask {
  action(action: UnknownAction): unknown;
  state(state: RootState): unknown;
}

const NO_MASK: Mask = { action: (action) => action, state: (state) => state };

/** What is absent, such as mines that are not laid yet, is no secret. */
const hidden = (secret: unknown): unknown => secret && HIDDEN;

/** `viewer` is `null` while a shared device is handed over. The seed would foretell the computer's shots. */
function maskFor(viewer: number | null): Mask {
  const unlessOwn = (secret: unknown, seat: number): unknown => (seat === viewer ? secret : hidden(secret));
  return {
    action(action) {
      if (minefieldStarted.match(action)) {
        return { ...action, payload: { ...action.payload, layout: hidden(action.payload.layout) } };
      }
      if (!battleStarted.match(action)) return action;
      const seats = action.payload.seats.map(({ layout, draft, ...player }, seat) => ({
        ...player,
        layout: unlessOwn(layout, seat),
        ...(draft && { draft: unlessOwn(draft, seat) }),
      }));
      return { ...action, payload: { ...action.payload, seats, seed: hidden(action.payload.seed) } };
    },
    state(state) {
      // eslint-disable-next-line no-restricted-syntax -- the inspector shows the state itself
      const { board, fleet, minefield } = state;
      return {
        ...state,
        board: { ...board, seed: hidden(board.seed) },
        fleet: { ...fleet, layouts: fleet.layouts.map(unlessOwn), drafts: fleet.drafts.map(unlessOwn) },
        minefield: minefield && { ...minefield, layout: hidden(minefield.layout) },
      };
    },
  };
}

export const selectMask = createSelector([selectIsFinished, selectViewer], (finished, viewer) =>
  finished ? NO_MASK : maskFor(viewer),
);
