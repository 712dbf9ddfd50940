import { addListener, isAnyOf, type TypedAddListener } from '@reduxjs/toolkit';
import { makePosition, parsePosition } from '../../formats/position';
import type { Services } from '../services';
import type { AppDispatch, AppThunk, RootState } from '../types';
import { markUndone, positionSet, shotMarked } from './analysisSlice';

const ANALYSIS_KEY = 'analysis';

const addAppListener = addListener as TypedAddListener<RootState, AppDispatch, Services>;

/** Brings back the last position, and keeps each change to it. Gives a function that stops doing so. */
export const openAnalysis =
  (): AppThunk<() => void> =>
  (dispatch, getState, { localValues }) => {
    if (!getState().analysis.position) {
      const stored = parsePosition(String(localValues.read(ANALYSIS_KEY)));
      dispatch(positionSet(stored.ok ? stored.value : { rules: getState().settings.rules, reports: [] }));
    }
    const keepChanges = addAppListener({
      matcher: isAnyOf(positionSet, shotMarked, markUndone),
      effect: () => {
        const { position } = getState().analysis;
        if (position) localValues.write(ANALYSIS_KEY, makePosition(position));
      },
    });
    // The listener middleware answers this action with the way to unsubscribe.
    return dispatch(keepChanges) as unknown as () => void;
  };
