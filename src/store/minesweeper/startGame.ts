import { RECORD_FORMAT, RECORD_VERSION } from '../../formats/record/types';
import type { Dealer, Game, Layout, Rules } from '../../rules/minesweeper/types';
import { selectStep } from '../replay/timelineSelectors';
import type { AppThunk } from '../types';
import { selectField } from './gameSelectors';
import { gameStarted } from './minefieldSlice';

// Each of these gives the id of the game that it starts.

const start =
  (game: Omit<Game, 'startedAt'>, practice: boolean): AppThunk<string> =>
  (dispatch, _, { freshId, now }) => {
    const id = freshId();
    const envelope = {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      id,
      title: null,
      createdAt: now(),
    } as const;
    dispatch(
      gameStarted({ ...envelope, kind: 'minesweeper', practice, hinted: false, startedAt: null, ...game }),
    );
    return id;
  };

export const startMinefield = (
  rules: Rules,
  dealer: Dealer,
  layout: Layout | null = null,
): AppThunk<string> => start({ rules, dealer, layout, moves: [] }, false);

/** A practice copy of the finished game at the step on screen, with its clock running on from there. */
export const tryAgain =
  (): AppThunk<string> =>
  (dispatch, getState, { now }) => {
    const { rules, dealer, layout, moves } = selectField(getState());
    // The mines were laid around the first opening, so it stays. The last move ended the game, so it goes.
    const least = dealer === 'fixed' ? 0 : moves.findIndex((move) => move.action === 'open') + 1;
    const kept = moves.slice(0, Math.max(least, Math.min(selectStep(getState()), moves.length - 1)));
    const shift = now() - (kept.at(-1)?.time ?? 0);
    const shifted = kept.map((move) => ({ ...move, time: Math.max(0, move.time + shift) }));
    return dispatch(
      start({ rules, dealer: dealer === 'server' ? 'random' : dealer, layout, moves: shifted }, true),
    );
  };
