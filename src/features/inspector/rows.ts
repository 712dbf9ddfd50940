import { createSelector } from '@reduxjs/toolkit';
import { OUTCOME_TONES, shotResult, volleyHeadline } from '@/features/battleship/board/shotText';
import { moveResult } from '@/features/minesweeper/board/moveText';
import { shotsBy } from '@/rules/battleship/standing';
import { OUTCOMES } from '@/rules/battleship/types';
import { selectReviewedSide } from '@/store/battleship/review';
import { selectView } from '@/store/battleship/viewer';
import { selectGameKind } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { ENGLISH } from '@/words/languages';
import type { Say } from '@/words/words';
import { selectGameLog } from './gameLog';
import { selectRun } from './runLog';

// What the list says of each action, and where each stands on the scrubber.

export interface ActionResult {
  text: string;
  tone?: string;
}

/** Gives a function, since only the rows in view are put into words. */
export const selectResultOf = createSelector(
  [selectGameLog, selectRun, selectGameKind, selectView, selectShownField],
  (log, { skipped, steps }, kind, view, field) =>
    (say: Say, number: number): ActionResult => {
      if (log[number].cells.length === 0) return { text: '' };
      if (skipped.includes(number)) return { text: 'skipped', tone: 'caution' };
      if (steps[number] === steps[number - 1]) return { text: 'refused', tone: 'caution' };
      if (kind === 'minesweeper') return { text: moveResult(ENGLISH.say, field, steps[number]) };
      const volley = view.shots.slice(steps[number - 1], steps[number]);
      const best = OUTCOMES.findLast((outcome) => volley.some((shot) => shot.outcome === outcome))!;
      const text =
        volley.length > 1 ? volleyHeadline(say, view.rules, volley) : shotResult(say, view.rules, volley[0]);
      return { text, tone: OUTCOME_TONES[best] };
    },
  LATEST_ONLY,
);

/** The scrubber's value after each action. In a review of Battleship it counts one side's shots. */
export const selectScrubberSteps = createSelector(
  [selectRun, selectView, (state: RootState) => selectReviewedSide(state)?.seat],
  ({ steps }, view, seat) => (seat === undefined ? steps : steps.map((step) => shotsBy(view, seat, step))),
  LATEST_ONLY,
);

/** Actions that made no move share a step, and among those the one that was picked stays selected. */
export function actionAtStep(steps: readonly number[], step: number, picked: number): number {
  if (steps[picked] === step) return picked;
  return step === steps.at(-1) ? steps.length - 1 : steps.findIndex((after) => after >= step);
}
