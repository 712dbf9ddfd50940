import { createSelector } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '../../formats/record/types';
import { startGame, type IndexedGame } from '../../rules/minesweeper/gameIndex';
import { withMoves } from '../../rules/minesweeper/history';
import { LEVELS } from '../../rules/minesweeper/levels';
import { isOver } from '../../rules/minesweeper/standing';
import type { Game } from '../../rules/minesweeper/types';
import { createIndexSelector, LATEST_ONLY } from '../memoise';
import type { RootState } from '../types';

export const selectMinefield = (state: RootState): MinesweeperRecord | null => state.minefield;

/** Stands in while the store holds another kind of game, so that no selector has to ask. */
const NO_FIELD: Game = { rules: LEVELS.beginner, dealer: 'random', layout: null, startedAt: null, moves: [] };

const fieldIn = (state: RootState): Game => state.minefield ?? NO_FIELD;

const selectStart = createSelector(
  [
    (state: RootState) => fieldIn(state).rules,
    (state: RootState) => fieldIn(state).dealer,
    (state: RootState) => fieldIn(state).layout,
    (state: RootState) => fieldIn(state).startedAt,
  ],
  (rules, dealer, layout, startedAt): IndexedGame => startGame({ rules, dealer, layout, startedAt }),
  LATEST_ONLY,
);

export const selectField = createIndexSelector(selectStart, (state) => fieldIn(state).moves, withMoves);

export const selectIsFieldOver = (state: RootState): boolean => isOver(selectField(state));
