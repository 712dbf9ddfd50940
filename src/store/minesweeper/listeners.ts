import { createAction, isAnyOf } from '@reduxjs/toolkit';
import { uncovers } from '../../rules/minesweeper/gameIndex';
import { listenWith, screenListener, type ScreenListener } from '../screenListeners';
import type { AppThunk } from '../types';
import { selectField } from './gameSelectors';
import { reviewSwitched } from './hints';
import { boardDealt, movePlayed, moveReported } from './minefield';
import { QUESTIONS, type Question } from './questions';

const screenOpened = createAction('minesweeper/screenOpened');

/** Asks the worker whenever a question opens, and cancels the one before. Opening the review asks again after a failure. */
const askingListener = ({ selectOpen, ask }: Question): ScreenListener =>
  screenListener({
    predicate: (action, state, before) =>
      selectOpen(state) !== selectOpen(before) || isAnyOf(screenOpened, reviewSwitched)(action),
    effect: async (_, { cancelActiveListeners, dispatch, getState, signal }) => {
      cancelActiveListeners();
      const wanted = selectOpen(getState());
      if (wanted === null) return;
      const answer = await dispatch(ask(wanted, signal));
      if (!signal.aborted) dispatch(answer);
    },
  });

const soundListener = screenListener({
  matcher: isAnyOf(movePlayed, boardDealt, moveReported),
  effect: (_, { getState, getOriginalState, extra }) => {
    if (!getState().settings.sound || getState().minefield === getOriginalState().minefield) return;
    const { moves, exploded } = selectField(getState());
    if (uncovers(moves[moves.length - 1])) extra.playSound(exploded.length > 0 ? 'sunk' : 'miss');
  },
});

/** Minesweeper's effects load with its screen, and last until the function returned is called. */
export const attendMinefield = (): AppThunk<() => void> => (dispatch) => {
  const stop = dispatch(listenWith(...QUESTIONS.map(askingListener), soundListener));
  dispatch(screenOpened());
  return () => stop({ cancelActive: true });
};
