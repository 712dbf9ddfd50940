import { addListener, createAction, isAnyOf, type UnsubscribeListener } from '@reduxjs/toolkit';
import { uncovers } from '../../rules/minesweeper/gameIndex';
import type { Services } from '../services';
import type { AppDispatch, AppThunk, RootState } from '../types';
import { reviewSwitched } from './assistSlice';
import { selectField } from './gameSelectors';
import { boardDealt, movePlayed, moveReported } from './minefieldSlice';
import { QUESTIONS, type Question } from './questions';

const listen = addListener.withTypes<RootState, AppDispatch, Services>();

const screenOpened = createAction('minesweeper/screenOpened');

/** Asks the worker whenever a question opens, and cancels the one before. Opening the review asks again after a failure. */
const askingListener = ({ selectOpen, ask }: Question): ReturnType<typeof listen> =>
  listen({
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

const soundListener = listen({
  matcher: isAnyOf(movePlayed, boardDealt, moveReported),
  effect: (_, { getState, getOriginalState, extra }) => {
    if (!getState().settings.sound || getState().minefield === getOriginalState().minefield) return;
    const { moves, exploded } = selectField(getState());
    if (uncovers(moves[moves.length - 1])) extra.playSound(exploded.length > 0 ? 'sunk' : 'miss');
  },
});

/** Minesweeper's effects load with its screen, and last until the function returned is called. */
export const attendMinefield = (): AppThunk<() => void> => (dispatch) => {
  // The listener middleware answers each of these actions with the listener's own off switch.
  const stops = [...QUESTIONS.map(askingListener), soundListener].map(
    (adding) => dispatch(adding) as unknown as UnsubscribeListener,
  );
  dispatch(screenOpened());
  return () => stops.forEach((stop) => stop({ cancelActive: true }));
};
