import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { MinefieldFile } from '../../formats/minefield';
import type { CellName } from '../../lib/coordinates';
import type { Result } from '../../lib/result';
import { routeOpened } from '../routes';

/** What a cell of a position can show. */
export type PositionFace = number | 'covered' | 'flagged' | 'mine';

export type Edit = { cell: CellName; face: PositionFace } | { mines: number };

interface PositionState {
  /** As its address gave it. */
  opened: Result<MinefieldFile> | null;
  edits: Edit[];
}

const initialState: PositionState = { opened: null, edits: [] };

/** A position that is studied and edited, and not played. Its address holds it. */
export const positionSlice = createSlice({
  name: 'position',
  initialState,
  reducers: {
    positionRead: (_, { payload: opened }: PayloadAction<Result<MinefieldFile>>) => ({ opened, edits: [] }),
    positionEdited: ({ edits }, { payload }: PayloadAction<Edit>) => void edits.push(payload),
    editUndone: ({ edits }) => void edits.pop(),
  },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, (position, { payload }) =>
      payload.name === 'position' && payload.subject ? position : initialState,
    );
  },
});

export const { positionRead, positionEdited, editUndone } = positionSlice.actions;
