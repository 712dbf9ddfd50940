import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { MinefieldFile } from '../../formats/minefield';
import type { Cell } from '../../lib/coordinates';
import type { Result } from '../../lib/result';
import type { FieldPosition } from '../../rules/minesweeper/types';
import { keptQuestion } from '../engine';
import { LATEST_ONLY } from '../memoise';
import { listenForRoute, routeOpened } from '../routes';
import type { StartListening } from '../types';

/** A position that is not a whole layout, and so cannot be played. Its address holds it. */
export const positionSlice = createSlice({
  name: 'position',
  initialState: null as Result<MinefieldFile> | null,
  reducers: {
    positionRead: (_, { payload }: PayloadAction<Result<MinefieldFile>>) => payload,
  },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, (position, { payload }) => (payload.name === 'position' ? position : null));
  },
});

export function listenForPositions(startListening: StartListening): void {
  listenForRoute(startListening, ['position'], async ({ subject }, { dispatch, pause }) => {
    const { readPositionText } = await pause(import('../../formats/minefield'));
    dispatch(positionSlice.actions.positionRead(readPositionText(subject)));
  });
}

export const selectFieldPosition = positionSlice.selectSlice;

export const positionQuestion = keptQuestion({
  topic: 'minefieldPosition',
  task: 'adviseOnMinefield',
  selectArgs: createSelector(
    [selectFieldPosition],
    (file): [FieldPosition, Cell, Cell[]] | null =>
      file?.ok ? [{ rules: file.value.rules, cells: file.value.cells }, 0, file.value.shownMines] : null,
    LATEST_ONLY,
  ),
});
