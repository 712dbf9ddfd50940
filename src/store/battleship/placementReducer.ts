import { isAnyOf, type UnknownAction } from '@reduxjs/toolkit';
import { checkDraft, checkLayout, checkPlacement } from '@/rules/battleship/placement';
import type { Draft, PerSeat, Placement, Seat } from '@/rules/battleship/types';
import { refused } from '@/store/game/refusal';
import type { RootState } from '@/store/types';
import { fleetArranged, fleetDeployed, fleetsRevealed, shipPlaced } from './events';
import type { FleetState } from './fleet';
import { selectRules } from './selectors';

const withSeat = <T>([first, second]: PerSeat<T>, seat: Seat, value: T): PerSeat<T> =>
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
