import { isAnyOf } from '@reduxjs/toolkit';
import { positionOf } from '../../rules/battleship/view';
import { askEngine } from '../askEngine';
import { gameLeft } from '../game/events';
import type { StartListening } from '../types';
import { targetRefused } from './aim';
import { shotFired, shotReported } from './events';
import { selectOccasion, selectSeatToMove } from './gameSelectors';
import { hintArrived, hintAsked, hintDismissed } from './hints';
import { selectAdvice, selectHintWanted } from './hintSelectors';
import { selectView, selectVolleySize } from './viewSelectors';

export function listenForHints(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(hintAsked, hintDismissed, shotFired, shotReported, gameLeft),
    effect: async (_, { cancelActiveListeners, dispatch, getState, pause, signal }) => {
      cancelActiveListeners();
      const state = getState();
      if (!selectHintWanted(state) || selectSeatToMove(state) !== 0 || selectAdvice(state)) return;

      const position = positionOf(selectView(state), 0);
      const advice = await pause(
        dispatch(askEngine('adviseShot', [position, state.board.seed, selectVolleySize(state)], signal)),
      );
      if (advice.ok) return void dispatch(hintArrived({ ...selectOccasion(state), advice: advice.value }));
      dispatch(hintDismissed());
      dispatch(targetRefused(advice.error.message));
    },
  });
}
