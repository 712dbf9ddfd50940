import type { UnknownAction } from '@reduxjs/toolkit';
import { checkDraft, checkLayout } from '../../rules/battleship/placement';
import type { Draft, PerSeat, Seat } from '../../rules/battleship/types';
import type { RootState } from '../types';
import { fleetArranged, fleetDeployed, fleetsRevealed, shipPlaced } from './events';
import type { FleetState } from './fleet';
import { selectRules } from './gameSelectors';

const withSeat = <T>([first, second]: PerSeat<T>, seat: Seat, value: T): PerSeat<T> =>
  seat === 0 ? [value, second] : [first, value];

const withFleet = (state: RootState, changes: Partial<FleetState>): RootState => ({
  ...state,
  fleet: { ...state.fleet, ...changes },
});

function redraft(state: RootState, seat: Seat, change: (draft: Draft) => Draft): RootState {
  const { drafts } = state.fleet;
  const draft = drafts[seat] && checkDraft(selectRules(state), change(drafts[seat]));
  return draft?.ok ? withFleet(state, { drafts: withSeat(drafts, seat, draft.value) }) : state;
}

function deploy(state: RootState, seat: Seat): RootState {
  const { drafts, layouts } = state.fleet;
  const layout = drafts[seat] && checkLayout(selectRules(state), drafts[seat]);
  if (!layout?.ok) return state;
  return withFleet(state, {
    drafts: withSeat(drafts, seat, null),
    layouts: withSeat(layouts, seat, layout.value),
  });
}

/** Moves ships, given the board's size and rules. As with fire, an illegal move returns the same state. */
export function placementReducer(state: RootState, action: UnknownAction): RootState {
  if (shipPlaced.match(action)) {
    const { seat, ship, placement } = action.payload;
    return redraft(state, seat, (draft) => draft.map((old, index) => (index === ship ? placement : old)));
  }
  if (fleetArranged.match(action)) return redraft(state, action.payload.seat, () => action.payload.draft);
  if (fleetDeployed.match(action)) return deploy(state, action.payload.seat);
  if (fleetsRevealed.match(action) && action.payload.gameId === state.board.id) {
    return withFleet(state, { layouts: action.payload.layouts });
  }
  return state;
}
