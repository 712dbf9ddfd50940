import { createSelector, createSlice, isAnyOf } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '@/formats/record/types';
import { startField, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { withMoves } from '@/rules/minesweeper/move';
import { isFieldOver } from '@/rules/minesweeper/standing';
import type { FieldGame } from '@/rules/minesweeper/types';
import { replacesGame } from '@/store/game/screen';
import { createIndexSelector } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { minefieldOpened, minefieldStarted } from './events';

/** The game as it is saved, or `null` while the store holds no game of Minesweeper. Only `moveReducer` adds moves. */
export const minefieldSlice = createSlice({
  name: 'minefield',
  initialState: null as MinesweeperRecord | null,
  reducers: {
    hintTaken: (game) => {
      if (game) game.hinted = true;
    },
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => null)
      .addMatcher(isAnyOf(minefieldStarted, minefieldOpened), (_, { payload }) => payload);
  },
});

export const { hintTaken } = minefieldSlice.actions;

export const selectMinefield = (state: RootState): MinesweeperRecord | null => state.minefield;

/** Stands in while the store holds another kind of game, so that no selector has to ask. */
const NO_FIELD: FieldGame = {
  rules: FIELD_LEVELS.beginner,
  dealer: 'random',
  layout: null,
  startedAt: null,
  moves: [],
};

const fieldIn = (state: RootState): FieldGame => state.minefield ?? NO_FIELD;

const selectStart = createSelector(
  [
    (state: RootState) => fieldIn(state).rules,
    (state: RootState) => fieldIn(state).dealer,
    (state: RootState) => fieldIn(state).layout,
    (state: RootState) => fieldIn(state).startedAt,
    (state: RootState) => fieldIn(state).imported,
  ],
  (rules, dealer, layout, startedAt, imported): IndexedField =>
    startField({ rules, dealer, layout, startedAt, imported }),
);

export const selectField = createIndexSelector(selectStart, (state) => fieldIn(state).moves, withMoves);

/** An imported replay is over where its recording stops, even if the game was neither won nor lost. */
export const selectIsFieldOver = (state: RootState): boolean =>
  fieldIn(state).imported ?? isFieldOver(selectField(state));

export const selectIsPracticeField = (state: RootState): boolean => state.minefield?.practice ?? false;

export const selectIsFieldHinted = (state: RootState): boolean => state.minefield?.hinted ?? false;

export const selectWastedClicks = (state: RootState): number => state.minefield?.wastedClicks ?? 0;
