import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MinefieldFile } from '../../formats/minefield';
import { cellNamed, type Cell, type CellName } from '../../lib/coordinates';
import type { Result } from '../../lib/result';
import { COVERED, type FieldPosition } from '../../rules/minesweeper/types';
import { keptQuestion } from '../engine';
import { LATEST_ONLY } from '../memoise';
import { listenForRoute, paths, routeOpened } from '../routes';
import type { RootState, StartListening } from '../types';

/** What a cell of a position can show. */
export type PositionFace = number | 'covered' | 'flagged' | 'mine';

type Edit = { cell: CellName; face: PositionFace } | { mines: number };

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

export const { positionEdited, editUndone } = positionSlice.actions;

function withEdits(file: MinefieldFile, edits: readonly Edit[]): MinefieldFile {
  if (edits.length === 0) return file;
  const [rules, cells] = [{ ...file.rules }, [...file.cells]];
  const [flags, shownMines] = [new Set(file.flags), new Set(file.shownMines)];
  for (const edit of edits) {
    if ('mines' in edit) {
      rules.mines = edit.mines;
      continue;
    }
    const cell = cellNamed(rules, edit.cell);
    cells[cell] = typeof edit.face === 'number' ? edit.face : COVERED;
    flags[edit.face === 'flagged' ? 'add' : 'delete'](cell);
    shownMines[edit.face === 'mine' ? 'add' : 'delete'](cell);
  }
  return { rules, cells, flags: [...flags], shownMines: [...shownMines], layout: null };
}

export const selectFieldPosition = createSelector(
  [positionSlice.selectSlice],
  ({ opened, edits }): MinefieldFile | null => (opened?.ok ? withEdits(opened.value, edits) : null),
  LATEST_ONLY,
);

export function listenForPositions(startListening: StartListening): void {
  const loadFormat = () => import('../../formats/minefield');

  listenForRoute(startListening, ['position'], async ({ subject }, { dispatch, getState, pause }) => {
    const { positionText, readPositionText } = await pause(loadFormat());
    const shown = selectFieldPosition(getState());
    // An address that only follows an edit must not clear what Undo can take back.
    if (subject && subject !== (shown && positionText(shown)))
      dispatch(positionSlice.actions.positionRead(readPositionText(subject)));
  });

  startListening({
    matcher: isAnyOf(positionEdited, editUndone),
    effect: async (_, { getState, extra }) => {
      const { positionText } = await loadFormat();
      const shown = selectFieldPosition(getState());
      if (shown) extra.navigate(paths.position(positionText(shown)), { replace: true });
    },
  });
}

export const positionQuestion = keptQuestion({
  topic: 'minefieldPosition',
  task: 'examinePosition',
  selectArgs: createSelector(
    [(state: RootState) => selectFieldPosition(state)],
    (file): [FieldPosition, Cell[]] | null =>
      file && [{ rules: file.rules, cells: file.cells }, file.shownMines],
    LATEST_ONLY,
  ),
});
