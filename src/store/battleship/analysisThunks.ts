import { isAnyOf } from '@reduxjs/toolkit';
import { makePosition, parsePosition } from '../../formats/position';
import { listenWith, screenListener } from '../screenListeners';
import type { AppThunk } from '../types';
import { markUndone, positionSet, shotMarked } from './analysis';

const ANALYSIS_KEY = 'analysis';

/** Brings back the last position, and keeps each change to it. Gives a function that stops doing so. */
export const openAnalysis =
  (): AppThunk<() => void> =>
  (dispatch, getState, { localValues }) => {
    if (!getState().analysis.position) {
      const stored = parsePosition(String(localValues.read(ANALYSIS_KEY)));
      dispatch(positionSet(stored.ok ? stored.value : { rules: getState().settings.rules, reports: [] }));
    }
    const keepChanges = screenListener({
      matcher: isAnyOf(positionSet, shotMarked, markUndone),
      effect: () => {
        const { position } = getState().analysis;
        if (position) localValues.write(ANALYSIS_KEY, makePosition(position));
      },
    });
    return dispatch(listenWith(keepChanges));
  };
