import { createSelector } from '@reduxjs/toolkit';
import { cellNamed } from '@/lib/coordinates';
import { lastVolleyBy, winnerOf } from '@/rules/battleship/standing';
import type { Position } from '@/rules/battleship/types';
import { positionOf } from '@/rules/battleship/view';
import { keptQuestion } from '@/store/engine';
import { selectIsGameOpen } from '@/store/game/screen';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { selectAllowsHints } from './hints';
import { selectView } from './view';

// The chance that the player's latest sinking had. It comes from the odds, so it is told only where hints are allowed.

const selectIsWanted = (state: RootState): boolean =>
  selectAllowsHints(state) && selectIsGameOpen(state) && !state.review;

/** The shot, and how many shots had landed before its move. The result leads the headline once there is one. */
const selectSinking = createSelector(
  [selectView, selectStep, selectIsWanted],
  (view, step, isWanted) => {
    if (!isWanted || winnerOf(view, step) !== null) return null;
    const volley = lastVolleyBy(view, 0, step);
    const shot = volley.findLast(({ outcome }) => outcome === 'sunk');
    return shot ? { cell: shot.cell, before: view.shots.lastIndexOf(volley[0]) } : null;
  },
  LATEST_ONLY,
);

export const sinkingQuestion = keptQuestion({
  topic: 'sinking',
  task: 'oddsOf',
  selectArgs: createSelector(
    [selectView, selectSinking],
    (view, sinking): [Position] | null => sinking && [positionOf(view, 0, sinking.before)],
    LATEST_ONLY,
  ),
});

export function selectSinkingChance(state: RootState): number | null {
  const [sinking, odds] = [selectSinking(state), sinkingQuestion.selectAnswer(state)];
  return sinking && odds?.ok ? odds.value.chances[cellNamed(state.board.size, sinking.cell)] : null;
}
