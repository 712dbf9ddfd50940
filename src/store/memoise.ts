import { lruMemoize } from '@reduxjs/toolkit';
import type { RootState } from './types';

/**
 * Options for a selector with a large result. By default a selector remembers a result for every
 * state that is still alive, and DevTools keeps thousands alive.
 */
export const LATEST_ONLY = { memoize: lruMemoize, argsMemoize: lruMemoize };

/**
 * Selects a game's index. A history mostly grows, so the last index is extended by the new moves alone,
 * and a late move costs no more than an early one. Any other change starts again from the set-up.
 * Each set-up has its own last index, so the inspector can run the reducer without voiding the one on screen.
 * The index before the last is kept too, as listeners compare the state with the one before the action.
 */
export function createIndexSelector<Move, Index extends object>(
  selectStart: (state: RootState) => Index,
  selectMoves: (state: RootState) => readonly Move[],
  extend: (index: Index, moves: readonly Move[]) => Index,
): (state: RootState) => Index {
  const latest = new WeakMap<Index, { moves: readonly Move[]; index: Index }[]>();
  return (state) => {
    const [start, moves] = [selectStart(state), selectMoves(state)];
    const [last, previous] = latest.get(start) ?? [];
    if (last?.moves === moves) return last.index;
    if (previous?.moves === moves) return previous.index;
    const index = extend(last?.moves.every((move, step) => move === moves[step]) ? last.index : start, moves);
    latest.set(start, [{ moves, index }, last]);
    return index;
  };
}
