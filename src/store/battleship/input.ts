import type { UnknownAction } from '@reduxjs/toolkit';
import { cellName, parseCell } from '@/lib/coordinates';
import { createUnguessableRandom } from '@/lib/random';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Draft, Seat } from '@/rules/battleship/types';
import { inputRefused, selectRefusal } from '@/store/game/refusal';
import type { AppThunk } from '@/store/types';
import { fleetArranged, shotFired, targetsChosen } from './events';
import { selectRules } from './selectors';
import { selectViewer } from './view';

// These turn input into events, and give whether the reducer took them. They never work out what a shot hits.

export const attempt =
  (action: UnknownAction): AppThunk<boolean> =>
  (dispatch, getState) => {
    dispatch(action);
    return selectRefusal(getState()) === null;
  };

const fireAt =
  (cells: string[]): AppThunk<boolean> =>
  (dispatch, getState, { now }) =>
    dispatch(attempt(shotFired({ seat: selectViewer(getState()) ?? 0, cells, time: now() })));

export const fireAtTargets = (): AppThunk<boolean> => (dispatch, getState) =>
  dispatch(fireAt(getState().aim.targets));

/** A cell chosen by tap, key or typing: fired at, aimed at, or marked for the volley. */
export const chooseTarget =
  (text: string, by: 'pointer' | 'keyboard'): AppThunk<boolean> =>
  (dispatch, getState) => {
    const { board, aim, settings } = getState();
    const read = parseCell(board.size, text);
    const target = read.ok ? cellName(board.size, read.value) : text;
    const onlyAims = settings.aimFirst && by === 'pointer' && !aim.targets.includes(target);
    return dispatch(board.options.salvo || onlyAims ? attempt(targetsChosen([target])) : fireAt([target]));
  };

const ONE_CELL = /[a-z]+ ?\d+|\d+ ?[a-z]+/gi;

/** The cells of a list, or the whole text where it holds anything else. */
function cellsIn(text: string): string[] {
  const isList = /^[ ,;]*$/.test(text.replace(ONE_CELL, ''));
  return (isList && text.match(ONE_CELL)) || [text];
}

/** A typed line. In salvo it may hold several targets, and an empty one fires the volley. */
export const typeTargets =
  (line: string): AppThunk<boolean> =>
  (dispatch, getState) => {
    const text = line.trim();
    if (!getState().board.options.salvo) return dispatch(chooseTarget(text, 'keyboard'));
    return dispatch(text === '' ? fireAtTargets() : attempt(targetsChosen(cellsIn(text))));
  };

/** The action carries the layout and not the seed, so that an exported log outlives the generator. */
export const arrangeAtRandom =
  (seat: Seat, kept: Draft): AppThunk<boolean> =>
  (dispatch, getState, { freshSeed }) => {
    const layout = randomLayout(selectRules(getState()), createUnguessableRandom(freshSeed), kept);
    return dispatch(
      attempt(layout.ok ? fleetArranged({ seat, draft: layout.value }) : inputRefused(layout.error)),
    );
  };
