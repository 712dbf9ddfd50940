import { createAction, original } from '@reduxjs/toolkit';
import { knownPlayersIn, type KnownPlayer } from '@/formats/record/knownPlayers';
import { newSoloRecord } from '@/formats/record/record';
import { summarise } from '@/formats/record/summarise';
import type { GameLabel, GameRecord, GameSummary } from '@/formats/record/types';
import { localDate } from '@/lib/dates';
import { ok, type Problem } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet } from '@/rules/battleship/randomLayout';
import { gameFile, jsonFile } from '@/services/files';
import { listWithFigures } from '@/services/library/minefields';
import {
  exportLibrary,
  importFiles,
  type ImportReport,
  type LibraryExport,
} from '@/services/library/transfer';
import type { Bookmark, GamesPage, LibraryChange, ListedGame } from '@/services/library/types';
import { selectIsFinished } from '@/store/game/selectors';
import type { AppThunk, RootState, StartListening } from '@/store/types';
import { api, fromServices } from './api';

export const GAMES_PER_PAGE = 15;

/** An import makes thousands of changes, which need not each be drawn. */
const REFRESH_DELAY_MS = 60;

export type NamedGame = GameLabel & { id: string };

/** Games were saved, renamed, reviewed or removed: by this tab, by another, or by sync. */
export const libraryChanged = createAction<LibraryChange[]>('library/changed');

// No mutation names a tag. The library announces every change, whoever made it, and that refreshes the lists.
export const libraryApi = api.injectEndpoints({
  endpoints: (build) => ({
    gamePages: build.infiniteQuery<GamesPage, { withAbandoned: boolean }, Bookmark | null>({
      infiniteQueryOptions: {
        initialPageParam: null,
        getNextPageParam({ games, hasMore }) {
          const last = games.at(-1);
          return hasMore && last ? { id: last.id, playedAt: last.playedAt } : undefined;
        },
      },
      queryFn: fromServices(({ library }, { pageParam, queryArg }) =>
        library.list(GAMES_PER_PAGE, pageParam ?? undefined, queryArg.withAbandoned),
      ),
      providesTags: ['Library'],
    }),
    allGames: build.query<ListedGame[], void>({
      queryFn: fromServices(({ library }) => library.listOwn()),
      providesTags: ['Library'],
    }),
    countedGames: build.query<ListedGame[], void>({
      queryFn: fromServices(({ library }) => listWithFigures(library)),
      providesTags: ['Library'],
    }),
    knownPlayers: build.query<KnownPlayer[], void>({
      queryFn: fromServices(async ({ library }) => {
        const showings = await library.showings();
        return showings.ok ? ok(knownPlayersIn(showings.value)) : showings;
      }),
      providesTags: ['Library'],
    }),
    /** Whether the one try at this day's puzzle is used up, though no game that counts is left of it. */
    isDailyForfeit: build.query<boolean, string>({
      queryFn: fromServices(async ({ library }, daily) => {
        const first = await library.firstAttempt(newSoloRecord(CLASSIC, dailyFleet(daily), { daily }));
        if (!first.ok || !first.value) return ok(false);
        const game = await library.summaryOf(first.value);
        return ok(game.ok && (game.value?.practice ?? true));
      }),
      providesTags: ['Library'],
    }),
    /** The games that storage has refused, as far as they have really got, latest first. */
    unsavedGames: build.query<(GameSummary & { cause: Problem })[], void>({
      queryFn: fromServices(async ({ library }) => {
        const refused = await library.stillUnsaved();
        const games = refused.map(({ checked, cause }) => ({ ...summarise(checked), cause }));
        return ok(games.sort((a, b) => b.playedAt - a.playedAt));
      }),
      providesTags: ['Library'],
    }),

    renameGame: build.mutation<unknown, { id: string; title: string | null }>({
      queryFn: fromServices(({ library }, { id, title }) => library.rename(id, title)),
    }),
    deleteGame: build.mutation<unknown, NamedGame>({
      queryFn: fromServices(({ library }, { id }) => library.remove(id)),
    }),
    restoreGame: build.mutation<unknown, NamedGame>({
      queryFn: fromServices(({ library }, { id }) => library.restore(id)),
    }),
    forfeitAttempt: build.mutation<unknown, GameRecord>({
      queryFn: fromServices(({ library }, fleet) => library.forfeitAttempt(fleet)),
    }),
    forgetAdmiral: build.mutation<unknown, void>({
      queryFn: fromServices(({ library, now }) => library.forgetAdmiral(now())),
    }),
    importGames: build.mutation<ImportReport, File[]>({
      queryFn: fromServices(({ library }, files) => importFiles(library, files)),
    }),

    // A file goes straight to the browser, as a whole library is too much for a cache or a log.
    exportGame: build.mutation<unknown, string>({
      queryFn: fromServices(async ({ library, download }, id) => {
        const game = await library.load(id);
        return game.ok ? ok(download(...gameFile(game.value.record))) : game;
      }),
    }),
    exportDamagedGame: build.mutation<unknown, string>({
      queryFn: fromServices(async ({ library, download }, id) => {
        const stored = await library.loadUnchecked(id);
        return stored.ok ? ok(download(...jsonFile(id, JSON.stringify(stored.value)))) : stored;
      }),
    }),
    /** Unfinished games give away their ships and mines, so until the player is warned it only counts them. */
    exportAllGames: build.mutation<Omit<LibraryExport, 'file'>, { warned: boolean }>({
      queryFn: fromServices(async ({ library, download, now }, { warned }) => {
        const exported = await exportLibrary(library);
        if (!exported.ok) return exported;
        const { file, ...facts } = exported.value;
        if (warned || facts.unfinished === 0) download(...jsonFile(`library-${localDate(now())}`, file));
        return ok(facts);
      }),
    }),
  }),
});

const selectHasCachedQueries = (state: RootState): boolean => Object.keys(state.api.queries).length > 0;

/** A list needs to hear of each move that is saved, and so do sync and a finished game's review. */
const selectAwaitsSaves = (state: RootState): boolean =>
  selectHasCachedQueries(state) || state.account.email !== null || selectIsFinished(state);

/** Turns what the library announces into actions: one for all the changes of a transaction. */
export const watchLibrary =
  (): AppThunk =>
  (dispatch, getState, { library }) => {
    const changes: LibraryChange[] = [];
    library.subscribe((change) => {
      // So that the log of a game reads as one action a move.
      const isOwnMove = change.change === 'saved' && !change.elsewhere && !change.adopted;
      if (isOwnMove && !selectAwaitsSaves(getState())) return;
      if (changes.push(change) > 1) return;
      void Promise.resolve().then(() => dispatch(libraryChanged(changes.splice(0))));
    });
  };

const LISTS = ['allGames', 'countedGames', 'gamePages'];

const selectIsReadingLists = ({ api }: RootState): boolean =>
  Object.values(api.queries).some(
    (query) => query?.status === 'pending' && LISTS.includes(query.endpointName),
  );

/**
 * Puts a game's new summary in each list that has the game. Each is replaced whole: a patch to one item would throw
 * if DevTools skipped the action that brought the list.
 */
const updateInLists =
  (game: ListedGame): AppThunk =>
  (dispatch, getState) => {
    const { updateQueryData, selectCachedArgsForQuery } = libraryApi.util;
    const updated = (games: ListedGame[]): ListedGame[] =>
      games.map((old) => (old.id === game.id ? { ...old, ...game } : old));
    const hasGame = (games: ListedGame[]): boolean => games.some(({ id }) => id === game.id);
    for (const list of ['allGames', 'countedGames'] as const) {
      dispatch(
        updateQueryData(list, undefined, (draft) => {
          const games = original(draft)!;
          return hasGame(games) ? updated(games) : draft;
        }),
      );
    }
    for (const args of selectCachedArgsForQuery(getState(), 'gamePages')) {
      dispatch(
        updateQueryData('gamePages', args, (draft) => {
          const { pages, pageParams } = original(draft)!;
          if (!pages.some(({ games }) => hasGame(games))) return draft;
          return { pageParams, pages: pages.map((page) => ({ ...page, games: updated(page.games) })) };
        }),
      );
    }
  };

const isReview = ({ change }: LibraryChange): boolean => change === 'reviewed';

export function listenForLibraryChanges(startListening: StartListening): void {
  startListening({
    predicate: (action, state) =>
      libraryChanged.match(action) && !action.payload.every(isReview) && selectHasCachedQueries(state),
    effect: async (_, { dispatch, delay, subscribe, unsubscribe }) => {
      unsubscribe();
      await delay(REFRESH_DELAY_MS);
      subscribe();
      dispatch(api.util.invalidateTags(['Library']));
    },
  });

  // A review changes one game and moves none. Thousands may come in a row, so no list is read again for one.
  startListening({
    actionCreator: libraryChanged,
    effect: async ({ payload }, { condition, dispatch, getState, extra }) => {
      if (!payload.every(isReview) || !selectHasCachedQueries(getState())) return;
      // A list that is being read may be from before the review.
      if (selectIsReadingLists(getState())) await condition((_, state) => !selectIsReadingLists(state));
      for (const { id } of payload) {
        const game = await extra.library.summaryOf(id);
        if (game.ok && game.value) dispatch(updateInLists(game.value));
      }
    },
  });
}
