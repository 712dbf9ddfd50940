import type { ListedGame } from '@/services/library/types';
import { libraryApi } from '@/store/api/library';
import type { RootState, StartListening } from '@/store/types';
import { selectIsGameOpen } from './screen';
import { selectIsFinished } from './selectors';

const { allGames } = libraryApi.endpoints;

const selectAllGames = allGames.select();

/** The library's games while a finished one is on screen, for its rank, a personal best or a streak. */
export const selectPastGames = (state: RootState): ListedGame[] | undefined => selectAllGames(state).data;

const selectShowsResult = (state: RootState): boolean => selectIsGameOpen(state) && selectIsFinished(state);

/** A query hook would do, but time travel mounts a result card, and a hook dispatches when it mounts. */
export function listenForResults(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => selectShowsResult(state) && !selectShowsResult(before),
    effect: async (_, { dispatch, condition }) => {
      const subscription = dispatch(allGames.initiate());
      await condition((_, state) => !selectShowsResult(state));
      subscription.unsubscribe();
    },
  });
}
