import { createSelector } from '@reduxjs/toolkit';
import { indexGame, withShots } from '@/rules/battleship/gameIndex';
import { SEATS } from '@/rules/battleship/players';
import { isOver, moveCount, seatToMove, winnerOf } from '@/rules/battleship/standing';
import type { Rules, Seat } from '@/rules/battleship/types';
import { createIndexSelector } from '@/store/memoise';
import type { RootState } from '@/store/types';
import type { TurnId } from './events';

// The live game, secrets and all: for reducers, effects and saving. Screens use viewer.ts.

export const selectRules = createSelector(
  [
    (state: RootState) => state.board.size,
    (state: RootState) => state.board.options,
    (state: RootState) => state.fleet.ships,
  ],
  (size, options, ships): Rules => ({ ...size, ships, ...options }),
);

/** The first seat that has yet to deploy. */
export const selectPlacingSeat = (state: RootState): Seat | null =>
  SEATS.find((seat) => state.fleet.drafts[seat] !== null) ?? null;

const selectStart = createSelector(
  [
    selectRules,
    (state: RootState) => state.board.mode === 'solo',
    (state: RootState) => state.board.firstSeat,
    (state: RootState) => state.fleet.layouts,
    (state: RootState) => state.board.id !== null && selectPlacingSeat(state) === null,
    (state: RootState) => state.board.resigned,
  ],
  (rules, solo, firstSeat, layouts, deployed, resigned) =>
    indexGame({ rules, solo, firstSeat, layouts, deployed, shots: [], resigned }),
);

export const selectGame = createIndexSelector(selectStart, (state) => state.shots, withShots);

export const selectIsBattleOver = (state: RootState): boolean => isOver(selectGame(state));

/** For whoever is at this device. Of two who share it, one always wins. */
export function selectIsBattleWon(state: RootState): boolean {
  const winner = winnerOf(selectGame(state));
  return state.board.mode === 'hotseat' ? winner !== null : winner === (state.board.ownSeat ?? 0);
}

/** Who must fire next, or `null` before and after the battle. */
export function selectSeatToMove(state: RootState): Seat | null {
  const game = selectGame(state);
  return game.deployed && !isOver(game) ? seatToMove(game) : null;
}

export const selectTurnId = (state: RootState): TurnId => ({
  gameId: state.board.id,
  turn: moveCount(state) + 1,
});

/** An answer is stale when it was for another game, or for a turn that has been played since. */
export const selectIsStale = (state: RootState, { gameId, turn }: TurnId): boolean =>
  gameId !== state.board.id || turn <= moveCount(state);
