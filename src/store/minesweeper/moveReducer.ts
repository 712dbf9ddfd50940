import type { UnknownAction } from '@reduxjs/toolkit';
import { withAbandoned } from '@/formats/record/record';
import type { MinesweeperRecord } from '@/formats/record/types';
import { createRandom } from '@/lib/random';
import type { Problem } from '@/lib/result';
import { checkFieldMove, layoutFor, resolveMove } from '@/rules/minesweeper/move';
import type { FieldMove, MineLayout } from '@/rules/minesweeper/types';
import { refused } from '@/store/game/refusal';
import { selectIsInThePast } from '@/store/game/selectors';
import type { RootState } from '@/store/types';
import {
  boardDealt,
  clickJoinedChord,
  clickWasted,
  dealRequested,
  gameAbandoned,
  movePlayed,
  moveReported,
  moveRequested,
  type IntendedMove,
} from './events';
import { selectField } from './minefield';

/** No Immer here, as in `fireReducer`: walking a long history through a draft is slow. */
function withMove(
  state: RootState,
  game: MinesweeperRecord,
  move: FieldMove,
  layout: MineLayout | null = null,
): RootState {
  const laid = layout ? { ...game, layout } : game;
  const resolved = resolveMove(selectField({ ...state, minefield: laid }), move);
  if (!resolved.ok) return refused(state, resolved.error);
  return {
    ...state,
    minefield: { ...withAbandoned(laid, false), moves: [...game.moves, resolved.value.move] },
  };
}

/** Why the player may not make this move now, if there is a reason. */
export function selectMoveRefusal(state: RootState, move: IntendedMove): Problem | null {
  if (selectIsInThePast(state)) return { code: 'rewound', kind: 'minesweeper' };
  const legal = checkFieldMove(selectField(state), move);
  return legal.ok ? null : legal.error;
}

/** Resolves a move from the minefield and its history. An illegal one changes only `refusal`, and a stale answer nothing. */
export function moveReducer(state: RootState, action: UnknownAction): RootState {
  const game = state.minefield;
  if (!game) return state;
  const unlessRefused = (move: IntendedMove, accept: () => RootState): RootState => {
    const objection = selectMoveRefusal(state, move);
    return objection ? refused(state, objection) : accept();
  };

  if (movePlayed.match(action)) {
    const { seed, ...move } = action.payload;
    const layout = game.dealer === 'random' ? layoutFor(selectField(state), move, createRandom(seed)) : null;
    return unlessRefused(move, () => withMove(state, game, move, layout));
  }
  if (moveRequested.match(action)) return unlessRefused(action.payload, () => state);
  if (dealRequested.match(action)) {
    const fieldStart = { ...state.fieldStart, dealing: action.payload, dealProblem: null };
    return unlessRefused({ action: 'open', cell: action.payload }, () => ({ ...state, fieldStart }));
  }
  if (boardDealt.match(action)) {
    const { gameId, layout, move } = action.payload;
    return gameId === game.id && !game.layout ? withMove(state, game, move, layout) : state;
  }
  if (moveReported.match(action)) {
    const { gameId, after, move } = action.payload;
    return gameId === game.id && after === game.moves.length ? withMove(state, game, move) : state;
  }
  if (gameAbandoned.match(action)) return { ...state, minefield: withAbandoned(game, true, action.payload) };
  if (clickWasted.match(action) || clickJoinedChord.match(action)) {
    const wastedClicks = Math.max(0, (game.wastedClicks ?? 0) + (clickWasted.match(action) ? 1 : -1));
    return { ...state, minefield: { ...game, wastedClicks } };
  }
  return state;
}
