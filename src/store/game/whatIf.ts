import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '@/formats/record/types';
import type { Shot } from '@/rules/battleship/types';
import { startField, type IndexedField } from '@/rules/minesweeper/gameIndex';
import { withMoves } from '@/rules/minesweeper/move';
import { LATEST_ONLY } from '@/store/memoise';
import { selectField } from '@/store/minesweeper/minefield';
import { routeOpened } from '@/store/routes';
import type { RootState } from '@/store/types';
import { leavesGame } from './screen';
import { selectWhatIf } from './selectors';

/**
 * A finished game, played again without some of its actions. Like the cursor it is only a view: screens draw it,
 * while saving, sharing and reviews go on reading `shots` and `minefield`, which it never changes.
 */
export interface WhatIf {
  gameId: string;
  /** Numbered as the inspector lists them. */
  skipped: readonly number[];
  /** How many shots or moves had been made after each action. */
  steps: readonly number[];
  shots: readonly Shot[];
  minefield: MinesweeperRecord | null;
}

export const whatIfSlice = createSlice({
  name: 'whatIf',
  initialState: null as WhatIf | null,
  reducers: {
    whatIfPlayed: (_, { payload }: PayloadAction<WhatIf>) => payload,
    whatIfReset: () => null,
  },
  extraReducers: (builder) => {
    builder.addMatcher(isAnyOf(leavesGame, routeOpened), () => null);
  },
});

export const { whatIfPlayed, whatIfReset } = whatIfSlice.actions;

const selectWhatIfField = createSelector(
  [(state: RootState) => selectWhatIf(state)?.minefield],
  (game) => game && withMoves(startField(game), game.moves),
  LATEST_ONLY,
);

/** The field that the board, the status and the list of moves draw: a what-if, or else the game as played. */
export const selectShownField = (state: RootState): IndexedField =>
  selectWhatIfField(state) ?? selectField(state);

/** The shots that a what-if leaves out. The inspector numbers a move's action by its turn. */
export const selectSkippedShots = createSelector(
  [(state: RootState) => state.shots, selectWhatIf],
  (shots, whatIf) => (whatIf ? shots.filter(({ turn }) => whatIf.skipped.includes(turn)) : []),
  LATEST_ONLY,
);
