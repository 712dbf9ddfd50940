import { withAbandoned } from '@/formats/record/record';
import { clamp } from '@/lib/lists';
import type { FieldGame } from '@/rules/minesweeper/types';
import { inputRefused } from '@/store/game/refusal';
import { selectIsRefereed, selectStep } from '@/store/game/selectors';
import { paths } from '@/store/routes';
import type { AppThunk, RootState } from '@/store/types';
import { gameAbandoned, minefieldOpened } from './events';
import { undoOffered } from './hints';
import { selectField, selectIsFieldOver } from './minefield';
import { startFieldGame } from './start';

/** Fresh mines on a field like the one in the store. A board from a file stays, and once played is practice. Back skips the game that was left. */
const startAnother = (): AppThunk => (dispatch, getState) => {
  const { rules, dealer, layout, moves } = selectField(getState());
  const { practice, hinted } = getState().minefield ?? {};
  const isSeen = Boolean(practice || hinted) || moves.length > 0;
  if (dealer === 'fixed') return dispatch(startFieldGame({ rules, dealer, layout, moves: [] }, isSeen, true));
  const nextDealer = dealer === 'server' ? 'random' : dealer;
  dispatch(startFieldGame({ rules, dealer: nextDealer, layout: null, moves: [] }, false, true));
};

/** The game that Undo would go back to. The offer ends with this game's first move. */
export const selectUndoableId = ({ assist, minefield }: RootState): string | null =>
  minefield?.moves.length === 0 ? assist.abandonedId : null;

/** Abandons a game that is under way. One that a server drew stays there, in progress. */
export const playAgain =
  (): AppThunk =>
  (dispatch, getState, { now }) => {
    const state = getState();
    const isUnderWay = selectField(state).moves.length > 0 && !selectIsFieldOver(state);
    const left = isUnderWay && !selectIsRefereed(state) ? state.minefield : null;
    if (left) dispatch(gameAbandoned(now()));
    dispatch(startAnother());
    // A slip is often a double press, which must not cost the way back.
    const undoableId = left?.id ?? selectUndoableId(state);
    if (undoableId) dispatch(undoOffered(undoableId));
  };

export const undoRestart =
  (): AppThunk<Promise<void>> =>
  async (dispatch, getState, { library, navigate }) => {
    const id = selectUndoableId(getState());
    if (!id) return;
    const saved = await library.load(id);
    if (selectUndoableId(getState()) !== id) return;
    if (!saved.ok) return void dispatch(inputRefused(saved.error));
    if (saved.value.kind !== 'minesweeper') return;
    dispatch(minefieldOpened(withAbandoned(saved.value.record, false)));
    navigate(paths.game(id), { replace: true });
  };

/** The mines were laid around the first opening, so a copy keeps the moves up to that one. */
const movesAlwaysKept = ({ dealer, moves }: FieldGame): number =>
  dealer === 'fixed' ? 0 : moves.findIndex((move) => move.action === 'open') + 1;

export function selectCanTryAgain(state: RootState): boolean {
  const field = selectField(state);
  return field.layout !== null && movesAlwaysKept(field) < field.moves.length;
}

/** A practice copy of the finished game at the step on screen, with its clock running on from there. */
export const retryMinefield =
  (): AppThunk =>
  (dispatch, getState, { now }) => {
    const field = selectField(getState());
    const { rules, dealer, layout, moves } = field;
    const kept = moves.slice(0, clamp(selectStep(getState()), movesAlwaysKept(field), moves.length - 1));
    const shift = now() - (kept.at(-1)?.time ?? 0);
    const shifted = kept.map((move) => ({ ...move, time: Math.max(0, move.time + shift) }));
    return dispatch(
      startFieldGame(
        { rules, dealer: dealer === 'server' ? 'random' : dealer, layout, moves: shifted },
        true,
      ),
    );
  };
