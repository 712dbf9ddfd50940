import { createSlice, isAnyOf, type UnknownAction } from '@reduxjs/toolkit';
import { createUnguessableRandom } from '@/lib/random';
import { checkDraft, checkLayout, checkPlacement } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Draft, Layout, PerSeat, Placement, Seat, Ship } from '@/rules/battleship/types';
import { inputRefused, refused, tryInput } from '@/store/game/refusal';
import { replacesGame } from '@/store/game/screen';
import type { AppThunk, RootState } from '@/store/types';
import {
  battleOpened,
  battleStarted,
  fleetArranged,
  fleetDeployed,
  fleetsRevealed,
  shipPlaced,
} from './events';
import { selectRules } from './selectors';

interface FleetState {
  ships: readonly Ship[];
  /** `null` where a seat has not deployed, or where this device does not know its fleet. */
  layouts: PerSeat<Layout | null>;
  /** A seat is placing its ships for as long as it has a draft. */
  drafts: PerSeat<Draft | null>;
}

const initialState: FleetState = { ships: CLASSIC.ships, layouts: [null, null], drafts: [null, null] };

/** Placing a ship needs the board too, so `placementReducer` does that. */
export const fleetSlice = createSlice({
  name: 'fleet',
  initialState,
  reducers: {},
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(isAnyOf(battleStarted, battleOpened), (_, { payload: { rules, seats } }): FleetState => ({
        ships: rules.ships,
        layouts: [seats[0].layout, seats[1].layout],
        drafts: [seats[0].draft ?? null, seats[1].draft ?? null],
      }));
  },
});

export const withSeat = <T>([first, second]: PerSeat<T>, seat: Seat, value: T): PerSeat<T> =>
  seat === 0 ? [value, second] : [first, value];

const withFleet = (state: RootState, changes: Partial<FleetState>): RootState => ({
  ...state,
  fleet: { ...state.fleet, ...changes },
});

function redraft(state: RootState, seat: Seat, draft: Draft): RootState {
  const checked = checkDraft(selectRules(state), draft);
  if (!checked.ok) return refused(state, checked.error);
  return withFleet(state, { drafts: withSeat(state.fleet.drafts, seat, checked.value) });
}

function place(state: RootState, seat: Seat, draft: Draft, ship: number, placement: Placement): RootState {
  // Checked by itself first, so that the refusal names the ship that was moved.
  const placed = draft[ship] !== undefined && checkPlacement(selectRules(state), draft, ship, placement);
  if (placed && !placed.ok) return refused(state, placed.error);
  return redraft(
    state,
    seat,
    draft.map((old, index) => (index === ship ? placement : old)),
  );
}

function deploy(state: RootState, seat: Seat, draft: Draft): RootState {
  const { drafts, layouts } = state.fleet;
  const layout = checkLayout(selectRules(state), draft);
  if (!layout.ok) return refused(state, layout.error);
  return withFleet(state, {
    drafts: withSeat(drafts, seat, null),
    layouts: withSeat(layouts, seat, layout.value),
  });
}

/** Moves ships, given the board's size and rules. As with fire, an illegal move changes only `refusal`. */
export function placementReducer(state: RootState, action: UnknownAction): RootState {
  if (fleetsRevealed.match(action) && action.payload.gameId === state.board.id) {
    return withFleet(state, { layouts: action.payload.layouts });
  }
  if (!isAnyOf(shipPlaced, fleetArranged, fleetDeployed)(action)) return state;
  const { seat } = action.payload;
  const draft = state.fleet.drafts[seat];
  if (!draft) return state;
  if (shipPlaced.match(action))
    return place(state, seat, draft, action.payload.ship, action.payload.placement);
  return fleetArranged.match(action)
    ? redraft(state, seat, action.payload.draft)
    : deploy(state, seat, draft);
}

/** The action carries the layout and not the seed, so that an exported log outlives the generator. */
export const arrangeAtRandom =
  (seat: Seat, kept: Draft): AppThunk<boolean> =>
  (dispatch, getState, { freshSeed }) => {
    const layout = randomLayout(selectRules(getState()), createUnguessableRandom(freshSeed), kept);
    return dispatch(
      tryInput(layout.ok ? fleetArranged({ seat, draft: layout.value }) : inputRefused(layout.error)),
    );
  };
