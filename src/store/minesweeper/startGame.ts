import { newRecord } from '../../formats/record/record';
import { clamp } from '../../lib/lists';
import type { Dealer, Game, Layout, Rules } from '../../rules/minesweeper/types';
import { selectStep } from '../game/timeline';
import type { AppThunk, RootState } from '../types';
import { selectField } from './gameSelectors';
import { gameStarted } from './minefield';

// Each of these gives the id of the game that it starts.

const start =
  (game: Omit<Game, 'startedAt'>, practice: boolean): AppThunk<string> =>
  (dispatch, _, { freshId, now }) => {
    const id = freshId();
    dispatch(
      gameStarted(
        newRecord({ id, createdAt: now(), kind: 'minesweeper', practice, startedAt: null, ...game }),
      ),
    );
    return id;
  };

export const startMinefield = (
  rules: Rules,
  dealer: Dealer,
  layout: Layout | null = null,
): AppThunk<string> => start({ rules, dealer, layout, moves: [] }, false);

/** Fresh mines on a field like the one in the store. A board from a file stays, and once played is practice. */
export const playAgain = (): AppThunk<string> => (dispatch, getState) => {
  const { rules, dealer, layout, moves } = selectField(getState());
  if (dealer !== 'fixed') return dispatch(startMinefield(rules, dealer === 'no-guess' ? dealer : 'random'));
  const { practice, hinted } = getState().minefield ?? {};
  return dispatch(
    start({ rules, dealer, layout, moves: [] }, Boolean(practice || hinted) || moves.length > 0),
  );
};

/** The mines were laid around the first opening, so a copy keeps the moves up to that one. */
const movesAlwaysKept = ({ dealer, moves }: Game): number =>
  dealer === 'fixed' ? 0 : moves.findIndex((move) => move.action === 'open') + 1;

export function selectCanTryAgain(state: RootState): boolean {
  const field = selectField(state);
  return field.layout !== null && movesAlwaysKept(field) < field.moves.length;
}

/** A practice copy of the finished game at the step on screen, with its clock running on from there. */
export const tryAgain =
  (): AppThunk<string> =>
  (dispatch, getState, { now }) => {
    const field = selectField(getState());
    const { rules, dealer, layout, moves } = field;
    const kept = moves.slice(0, clamp(selectStep(getState()), movesAlwaysKept(field), moves.length - 1));
    const shift = now() - (kept.at(-1)?.time ?? 0);
    const shifted = kept.map((move) => ({ ...move, time: Math.max(0, move.time + shift) }));
    return dispatch(
      start({ rules, dealer: dealer === 'server' ? 'random' : dealer, layout, moves: shifted }, true),
    );
  };
