import { createSlice, freeze, type UnknownAction } from '@reduxjs/toolkit';
import { cellName } from '@/lib/coordinates';
import type { Problem, Result } from '@/lib/result';
import { checkTarget, resolveFire } from '@/rules/battleship/fire';
import { resolvePlayed } from '@/rules/battleship/history';
import { volleySize } from '@/rules/battleship/standing';
import type { Move, Seat, Shot } from '@/rules/battleship/types';
import { refused } from '@/store/game/refusal';
import { replacesGame } from '@/store/game/screen';
import { selectIsInThePast, selectIsRefereed } from '@/store/game/selectors';
import type { RootState } from '@/store/types';
import { NO_AIM } from './aim';
import { battleOpened, playerResigned, shotFired, shotReported, targetsChosen, type TurnId } from './events';
import { selectGame, selectIsStale, selectSeatToMove } from './selectors';
import { selectViewer } from './viewer';

const initialState: readonly Shot[] = [];

/** The append-only history. Only `fireReducer` adds to it. */
export const shotsSlice = createSlice({
  name: 'shots',
  initialState,
  reducers: {},
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(battleOpened.match, (_, { payload }) => payload.shots);
  },
});

export const selectShots = shotsSlice.selectSlice;

const IN_THE_PAST: Problem = { code: 'rewound', kind: 'battleship' };

/** No Immer here: drafting a long history costs eighty times as much as copying it. */
const withVolley = (state: RootState, volley: Shot[]): RootState => ({
  ...state,
  shots: freeze(state.shots.concat(freeze(volley, true))),
  aim: NO_AIM,
});

function fire(state: RootState, move: Move): RootState {
  if (selectIsInThePast(state)) return refused(state, IN_THE_PAST);
  const volley = resolveFire(selectGame(state), move);
  if (volley.ok) return withVolley(state, volley.value);
  // The move is legal, and the server that knows the fleet will report what it hit.
  if (volley.error.code === 'fleet-unknown') return { ...state, aim: NO_AIM };
  return refused(state, volley.error);
}

/** A move by the computer or the server. It need not wait for a player who has rewound, who is told of no refusal. */
function takeAnswer(state: RootState, turn: TurnId, volley: Result<Shot[]>): RootState {
  return volley.ok && !selectIsStale(state, turn) ? withVolley(state, volley.value) : state;
}

/** Takes all of the cells or none. A single shot's target replaces the last one. */
function markTargets(state: RootState, chosen: string[]): RootState {
  if (selectIsInThePast(state)) return refused(state, IN_THE_PAST);
  const [game, seat] = [selectGame(state), selectViewer(state) ?? 0];
  const targets = new Set(game.rules.salvo ? state.aim.targets : []);
  for (const text of chosen) {
    const target = checkTarget(game, seat, text);
    if (!target.ok) return refused(state, target.error);
    const cell = cellName(game.rules, target.value);
    if (!targets.delete(cell)) targets.add(cell);
  }
  const size = volleySize(game, seat);
  return targets.size > size
    ? refused(state, { code: 'too-many-targets', size })
    : { ...state, aim: { targets: [...targets] } };
}

function resign(state: RootState, seat: Seat, resignedAt?: number): RootState {
  // Like a shot, it counts in a game that a server referees only once the server says so.
  if (selectSeatToMove(state) === null || selectIsRefereed(state)) return state;
  return {
    ...state,
    board: { ...state.board, resigned: seat, ...(resignedAt && { resignedAt }) },
    replay: { ...state.replay, cursor: null },
  };
}

/** Resolves fire from the board, the fleet and the history. An illegal move changes only `refusal`. */
export function fireReducer(state: RootState, action: UnknownAction): RootState {
  if (shotFired.match(action)) {
    const { occasion: turnId, ...move } = action.payload;
    return turnId ? takeAnswer(state, turnId, resolveFire(selectGame(state), move)) : fire(state, move);
  }
  if (shotReported.match(action)) {
    const { occasion: turnId, ...move } = action.payload;
    return takeAnswer(state, turnId, resolvePlayed(selectGame(state), move));
  }
  if (targetsChosen.match(action)) return markTargets(state, action.payload);
  if (playerResigned.match(action)) return resign(state, action.payload.seat, action.meta?.time);
  return state;
}
