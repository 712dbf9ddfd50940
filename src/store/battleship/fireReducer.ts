import { freeze, type UnknownAction } from '@reduxjs/toolkit';
import type { Result } from '../../lib/result';
import { resolveFire } from '../../rules/battleship/fire';
import { resolvePlayed } from '../../rules/battleship/history';
import type { Shot } from '../../rules/battleship/types';
import { selectIsRewound } from '../game/timeline';
import { selectIsRefereed } from '../online/onlineSelectors';
import type { RootState } from '../types';
import { playerResigned, shotFired, shotReported } from './events';
import { selectGame, selectIsOver, selectIsStale } from './gameSelectors';

/** No Immer here: drafting a long history costs eighty times as much as copying it. */
function append(state: RootState, shots: Result<Shot[]>): RootState {
  if (!shots.ok) return state;
  return { ...state, shots: freeze(state.shots.concat(freeze(shots.value, true))) };
}

/**
 * Resolves fire from the board, the fleet and the history. An illegal move returns the same state,
 * and whoever wants the reason asks the same rules.
 */
export function fireReducer(state: RootState, action: UnknownAction): RootState {
  if (shotFired.match(action)) {
    const { occasion, ...move } = action.payload;
    // A player cannot fire while rewound, but the computer need not wait for them.
    const refused = occasion ? selectIsStale(state, occasion) : selectIsRewound(state);
    return refused ? state : append(state, resolveFire(selectGame(state), move));
  }
  if (shotReported.match(action)) {
    const { occasion, ...move } = action.payload;
    return selectIsStale(state, occasion) ? state : append(state, resolvePlayed(selectGame(state), move));
  }
  if (playerResigned.match(action) && selectGame(state).deployed && !selectIsOver(state)) {
    // Like a shot, it counts in a game that a server referees only once the server says so.
    return selectIsRefereed(state)
      ? state
      : {
          ...state,
          board: { ...state.board, resigned: action.payload.seat },
          replay: { ...state.replay, cursor: null },
        };
  }
  return state;
}
