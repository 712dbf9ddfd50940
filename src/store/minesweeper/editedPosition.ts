import { createSelector, isAnyOf } from '@reduxjs/toolkit';
import { positionText, readPositionText, readUnplayable, type MinefieldFile } from '@/formats/minefield';
import { cellNamed, type Cell } from '@/lib/coordinates';
import { COVERED, type FieldPosition } from '@/rules/minesweeper/types';
import { keptQuestion, listenForQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import { paths, type Route, type RouteModule } from '@/store/routes';
import type { ListenerApi, RootState, StartListening } from '@/store/types';
import {
  editUndone,
  fileExplained,
  positionEdited,
  positionOddsSwitched,
  positionRead,
  type Edit,
} from './position';

// The position as its edits have left it, with the odds and the address that follow it.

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

export const positionQuestion = keptQuestion({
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

function listenForEdits(startListening: StartListening): void {
  listenForQuestion(startListening, positionQuestion);
  startListening({
    matcher: isAnyOf(positionEdited, editUndone, positionOddsSwitched),
    effect: (_, { getState, extra }) => {
      const shown = selectFieldPosition(getState());
      const query = getState().position.oddsShown ? '' : '?odds=off';
      if (shown) extra.navigate(paths.position(positionText(shown)) + query, { replace: true });
    },
  });
}

export const positionRoute: RouteModule = { listen: listenForEdits, open: openPosition };
