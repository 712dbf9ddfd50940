import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { MinefieldFile, Unplayable } from '@/formats/minefield';
import type { CellName } from '@/lib/coordinates';
import type { Result } from '@/lib/result';
import { routeOpened } from '@/store/routes';

/** What a cell of a position can show. */
export type PositionFace = number | 'covered' | 'flagged' | 'mine';

export type Edit = { cell: CellName; face: PositionFace } | { mines: number };

interface PositionState {
  /** As its address gave it. */
  opened: Result<MinefieldFile> | null;
  edits: Edit[];
  /** Why the file that it came from is no board to play. It outlasts edits, or its going would move the board. */
  unplayable: Unplayable | null;
  oddsShown: boolean;
}

const initialState: PositionState = { opened: null, edits: [], unplayable: null, oddsShown: true };

/** A position that is studied and edited, and not played. Its address holds it. */
export const positionSlice = createSlice({
  name: 'position',
  initialState,
  reducers: {
    positionRead: ({ oddsShown }, { payload: opened }: PayloadAction<Result<MinefieldFile>>) => ({
      ...initialState,
      opened,
      oddsShown,
    }),
    fileExplained: (position, { payload: unplayable }: PayloadAction<Unplayable>) => ({
      ...position,
      unplayable,
    }),
    positionOddsSwitched: (position, { payload: oddsShown }: PayloadAction<boolean>) => ({
      ...position,
      oddsShown,
    }),
    positionEdited: ({ edits }, { payload }: PayloadAction<Edit>) => void edits.push(payload),
    editUndone: ({ edits }) => void edits.pop(),
  },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, (position, { payload }) =>
      payload.name === 'position' && payload.subject
        ? { ...position, oddsShown: payload.query.odds !== 'off' }
        : initialState,
    );
  },
});

export const { positionRead, fileExplained, positionOddsSwitched, positionEdited, editUndone } =
  positionSlice.actions;
