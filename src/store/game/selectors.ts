import type { GameRecord } from '@/formats/record/types';
import { clamp } from '@/lib/lists';
import { enemyOf } from '@/rules/battleship/players';
import { shotsBy } from '@/rules/battleship/standing';
import { selectGame, selectIsBattleOver } from '@/store/battleship/selectors';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import type { RootState } from '@/store/types';
import type { WhatIf } from './whatIf';

export type GameKind = GameRecord['kind'];

/** Which game the store holds, if any. */
export const selectGameKind = ({ minefield, board }: RootState): GameKind | null =>
  minefield ? 'minesweeper' : board.id === null ? null : 'battleship';

/** What every kind of game must be able to say of itself. */
interface GameSelectors {
  id(state: RootState): string | null;
  isOver(state: RootState): boolean;
  /** Whether only a server can answer the player's moves, because only it knows the fleet or the mines. */
  isRefereed(state: RootState): boolean;
  /** The length of the timeline. */
  stepCount(state: RootState): number;
}

const GAMES: Record<GameKind, GameSelectors> = {
  battleship: {
    id: ({ board }) => board.id,
    isOver: selectIsBattleOver,
    isRefereed: ({ board, fleet }) =>
      (board.mode === 'solo' || board.mode === 'online') && !fleet.layouts[enemyOf(board.ownSeat ?? 0)],
    // A review steps through one side's shots only.
    stepCount: (state) =>
      state.review.side ? shotsBy(selectGame(state), state.review.side.seat) : state.shots.length,
  },
  minesweeper: {
    id: ({ minefield }) => minefield && minefield.id,
    isOver: selectIsFieldOver,
    isRefereed: ({ minefield }) => minefield?.dealer === 'server' && !minefield.layout,
    stepCount: (state) => selectField(state).moves.length,
  },
};

/** With no game, Battleship's empty slices answer. */
const gameIn = (state: RootState): GameSelectors => GAMES[selectGameKind(state) ?? 'battleship'];

export const selectGameId = (state: RootState): string | null => gameIn(state).id(state);
export const selectIsFinished = (state: RootState): boolean => gameIn(state).isOver(state);
export const selectIsRefereed = (state: RootState): boolean => gameIn(state).isRefereed(state);

/** Whether the game is the player's own in a room, and its round has yet to tell the secret. It gets no help. */
export const selectIsRacing = (state: RootState): boolean =>
  state.room.place?.gameId === selectGameId(state) && selectIsRefereed(state);

/** The what-if on screen. Whatever DevTools skips, it never covers another game, a live one or a review. */
export function selectWhatIf(state: RootState): WhatIf | null {
  const { whatIf, review, fieldReview } = state;
  const applies = whatIf?.gameId === selectGameId(state) && !review.side && !fieldReview.isOpen;
  return applies && selectIsFinished(state) ? whatIf : null;
}

export const selectStepCount = (state: RootState): number =>
  selectWhatIf(state)?.steps.at(-1) ?? gameIn(state).stepCount(state);

/** The step on screen. It is clamped, since DevTools can shorten the history under the cursor. */
export const selectStep = (state: RootState): number =>
  clamp(state.replay.cursor ?? Infinity, 0, selectStepCount(state));

export const selectIsRewound = (state: RootState): boolean => selectStep(state) < selectStepCount(state);

/** Whether a move would be made in the past. Once a game is over, that is the better reason to refuse it. */
export const selectIsInThePast = (state: RootState): boolean =>
  selectIsRewound(state) && !selectIsFinished(state);
