import { cellName, type CellName } from '../../lib/coordinates';
import { fail, ok, type Result } from '../../lib/result';
import { counted } from '../../lib/words';
import { checkMove, checkTarget } from '../../rules/battleship/fire';
import { selectIsRewound } from '../game/timeline';
import type { AppThunk, RootState } from '../types';
import { targetRefused, targetsMarked } from './aim';
import { shotFired } from './events';
import { selectIsOver } from './gameSelectors';
import { selectView, selectViewer, selectVolleySize } from './viewSelectors';

// These turn input into events, and explain a refusal. They never work out what a shot hits.

/** The second half of a double tap needs no telling off. */
const DOUBLE_TAP_MS = 400;

function readTarget(state: RootState, text: string): Result<CellName> {
  if (selectIsRewound(state) && !selectIsOver(state)) return fail('rewound', 'Go back to live to fire.');
  const view = selectView(state);
  const cell = checkTarget(view, selectViewer(state) ?? 0, text);
  return cell.ok ? ok(cellName(view.rules, cell.value)) : cell;
}

const refuse =
  (reason: string): AppThunk<false> =>
  (dispatch) => {
    dispatch(targetRefused(reason));
    return false;
  };

const fireAt =
  (cells: CellName[]): AppThunk<boolean> =>
  (dispatch, getState, { now }) => {
    const move = { seat: selectViewer(getState()) ?? 0, cells, time: now() };
    const legal = checkMove(selectView(getState()), move);
    if (!legal.ok) return dispatch(refuse(legal.error.message));
    dispatch(shotFired(move));
    return true;
  };

export const fireAtTargets = (): AppThunk<boolean> => (dispatch, getState) =>
  dispatch(fireAt(getState().aim.targets));

const toggleTarget =
  (cell: CellName): AppThunk<boolean> =>
  (dispatch, getState) => {
    const { targets } = getState().aim;
    const size = selectVolleySize(getState());
    const marked = targets.includes(cell) ? targets.filter((target) => target !== cell) : [...targets, cell];
    if (marked.length > size)
      return dispatch(refuse(`You have ${counted(size, 'shot')}. Fire, or unmark a target.`));
    dispatch(targetsMarked(marked));
    return true;
  };

/** A cell chosen by tap, key or typing: fired at, aimed at, or marked for the volley. True if accepted. */
export const chooseTarget =
  (text: string, by: 'pointer' | 'keyboard'): AppThunk<boolean> =>
  (dispatch, getState, { now }) => {
    const { board, aim, settings, shots } = getState();
    const isEcho = shots
      .slice(-2)
      .some(
        ({ seat, cell, time }) =>
          seat === selectViewer(getState()) && cell === text && now() - time < DOUBLE_TAP_MS,
      );
    if (by === 'pointer' && isEcho) return false;
    const target = readTarget(getState(), text);
    if (!target.ok) return dispatch(refuse(target.error.message));
    if (board.rules.salvo) return dispatch(toggleTarget(target.value));

    const onlyAims = settings.aimFirst && by === 'pointer' && !aim.targets.includes(target.value);
    if (!onlyAims) return dispatch(fireAt([target.value]));
    dispatch(targetsMarked([target.value]));
    return true;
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
    const { salvo } = getState().board.rules;
    if (salvo && text === '') return dispatch(fireAtTargets());
    const cells = salvo ? cellsIn(text) : [text];
    // Check them all first, so that a mended line does not unmark what the bad one marked.
    const bad = cells.find((cell) => !readTarget(getState(), cell).ok);
    return (bad === undefined ? cells : [bad]).every((cell) => dispatch(chooseTarget(cell, 'keyboard')));
  };
