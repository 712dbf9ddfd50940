import { createSelector, createSlice } from '@reduxjs/toolkit';
import { readPositionText } from '../../formats/addresses';
import type { MinefieldFile } from '../../formats/minefield';
import type { Cell } from '../../lib/coordinates';
import type { Result } from '../../lib/result';
import type { FieldPosition } from '../../rules/minesweeper/types';
import { keptQuestion } from '../engine';
import { LATEST_ONLY } from '../memoise';
import { routeOpened } from '../routes';

/** A position that is not a whole layout, and so cannot be played. Its address holds it. */
export const positionSlice = createSlice({
  name: 'position',
  initialState: null as Result<MinefieldFile> | null,
  reducers: {},
  extraReducers: (builder) => {
    builder.addCase(routeOpened, (_, { payload: { name, subject } }) =>
      name === 'position' ? readPositionText(subject) : null,
    );
  },
});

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
