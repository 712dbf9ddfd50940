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
 */
export function createIndexSelector<Move, Index>(
  selectStart: (state: RootState) => Index,
  selectMoves: (state: RootState) => readonly Move[],
  extend: (index: Index, moves: readonly Move[]) => Index,
): (state: RootState) => Index {
  let last: { start: Index; moves: readonly Move[]; index: Index } | undefined;
  return (state) => {
    const [start, moves] = [selectStart(state), selectMoves(state)];
    if (last?.start === start && last.moves === moves) return last.index;
    const known =
      last?.start === start && last.moves.every((move, step) => move === moves[step]) ? last.index : start;
    last = { start, moves, index: extend(known, moves) };
    return last.index;
  };
}
