import { listWithFigures } from '../../services/library/minefields';
import type { ListedGame } from '../../services/library/types';
import { api, fromServices } from './api';

/** Apart from `libraryApi`, so that it loads with its screen. */
export const statisticsApi = api.injectEndpoints({
  endpoints: (build) => ({
    countedGames: build.query<ListedGame[], void>({
      queryFn: fromServices(({ library }) => listWithFigures(library)),
      providesTags: ['Library'],
    }),
  }),
});
