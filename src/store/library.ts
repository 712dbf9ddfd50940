import { createSlice, isAnyOf, type SerializedError } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import type { ImportReport } from '@/services/library/transfer';
import { libraryApi, type NamedGame } from './api/library';
import { routeOpened } from './routes';

/** A service's refusal, or what a bug threw. */
type Cause = Problem | SerializedError;

/** What the last action on the Games screen did. */
export type LibraryNotice =
  | { kind: 'deleted' }
  | { kind: 'restored'; game: NamedGame }
  | { kind: 'notRestored'; cause: Cause }
  | { kind: 'importing'; files: string[] }
  | { kind: 'imported'; report: ImportReport }
  | { kind: 'notImported'; file: string; cause: Cause }
  | { kind: 'partlyExported'; cause: Problem }
  | { kind: 'othersLeftOut'; count: number }
  | { kind: 'failed'; cause: Cause };

interface LibraryState {
  notice: LibraryNotice | null;
  /** Undo goes back through every deletion made on this visit to the screen. */
  deleted: NamedGame[];
}

const initialState: LibraryState = { notice: null, deleted: [] };

const { deleteGame, restoreGame, importGames, exportGame, exportAllGames } = libraryApi.endpoints;

const causeOf = ({ payload, error }: { payload?: unknown; error: SerializedError }): Cause =>
  (payload as Problem | undefined) ?? error;

/** The games themselves are in the query cache. This is what the player has lately done with them. */
export const librarySlice = createSlice({
  name: 'library',
  initialState,
  reducers: {
    noticeDismissed: (library) => ({ ...library, notice: null }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (library, { payload: route }) =>
        route.name === 'games' ? library : initialState,
      )
      .addMatcher(deleteGame.matchFulfilled, (library, { meta }) => {
        library.deleted.push(meta.arg.originalArgs);
        library.notice = { kind: 'deleted' };
      })
      .addMatcher(restoreGame.matchFulfilled, (library, { meta }) => {
        const game = meta.arg.originalArgs;
        library.deleted = library.deleted.filter(({ id }) => id !== game.id);
        library.notice = { kind: 'restored', game };
      })
      .addMatcher(restoreGame.matchRejected, (library, action) => {
        library.notice = { kind: 'notRestored', cause: causeOf(action) };
      })
      .addMatcher(importGames.matchPending, (library, { meta }) => {
        library.notice = { kind: 'importing', files: meta.arg.originalArgs.map(({ name }) => name) };
      })
      .addMatcher(importGames.matchFulfilled, (library, { payload: report }) => {
        library.notice = { kind: 'imported', report };
      })
      .addMatcher(importGames.matchRejected, (library, action) => {
        library.notice = {
          kind: 'notImported',
          file: action.meta.arg.originalArgs[0].name,
          cause: causeOf(action),
        };
      })
      .addMatcher(exportAllGames.matchFulfilled, (library, { payload: { shortfall, leftOut } }) => {
        if (shortfall) library.notice = { kind: 'partlyExported', cause: shortfall };
        else if (leftOut > 0) library.notice = { kind: 'othersLeftOut', count: leftOut };
      })
      .addMatcher(
        isAnyOf(deleteGame.matchRejected, exportGame.matchRejected, exportAllGames.matchRejected),
        (library, action) => {
          library.notice = { kind: 'failed', cause: causeOf(action) };
        },
      );
  },
  selectors: {
    selectLibraryNotice: (library) => library.notice,
    selectLastDeleted: (library) => library.deleted.at(-1),
  },
});

export const { noticeDismissed } = librarySlice.actions;
export const { selectLibraryNotice, selectLastDeleted } = librarySlice.selectors;
