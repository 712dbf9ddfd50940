import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import {
  positionText,
  readPositionText,
  readUnplayable,
  type MinefieldFile,
  type Unplayable,
} from '@/formats/minefield';
import { cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import type { Result } from '@/lib/result';
import { COVERED, type FieldPosition } from '@/rules/minesweeper/types';
import { createQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import { listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { ListenerApi, RootState, StartListening } from '@/store/types';

/** What a cell of a position can show. */
export type PositionFace = number | 'covered' | 'flagged' | 'mine';

type Edit = { cell: CellName; face: PositionFace } | { mines: number };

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
  selectors: {
    selectOpenedPosition: (position) => position.opened,
    selectUnplayable: (position) => position.unplayable,
    selectIsPositionEdited: (position) => position.edits.length > 0,
    selectShowsPositionOdds: (position) => position.oddsShown,
  },
});

export const { positionOddsSwitched, positionEdited, editUndone } = positionSlice.actions;
const { positionRead, fileExplained } = positionSlice.actions;
export const { selectOpenedPosition, selectUnplayable, selectIsPositionEdited, selectShowsPositionOdds } =
  positionSlice.selectors;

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
  [(state: RootState) => state.position],
  ({ opened, edits }): MinefieldFile | null => (opened?.ok ? withEdits(opened.value, edits) : null),
  LATEST_ONLY,
);

export const positionQuestion = createQuestion({
  topic: 'minefieldPosition',
  task: 'examinePosition',
  selectArgs: createSelector(
    [selectFieldPosition],
    (file): [FieldPosition, Cell[]] | null =>
      file && [{ rules: file.rules, cells: file.cells }, file.shownMines],
    LATEST_ONLY,
  ),
});

/** An address that only follows an edit must not clear what Undo can take back. */
function openPosition({ subject: text, query }: Route, { dispatch, getState }: ListenerApi): void {
  const [shown, unplayable] = [selectFieldPosition(getState()), readUnplayable(query)];
  if (!text || (shown && text === positionText(shown) && !unplayable)) return;
  dispatch(positionRead(readPositionText(text)));
  if (unplayable) dispatch(fileExplained(unplayable));
}

export function listenForPosition(startListening: StartListening): void {
  listenForRoute(startListening, ['position'], openPosition);
  startListening({
    matcher: isAnyOf(positionEdited, editUndone, positionOddsSwitched),
    effect: (_, { getState, extra }) => {
      const shown = selectFieldPosition(getState());
      const query = getState().position.oddsShown ? '' : '?odds=off';
      if (shown) extra.navigate(paths.position(positionText(shown)) + query, { replace: true });
    },
  });
}
