import { createApi, fakeBaseQuery, type BaseQueryApi } from '@reduxjs/toolkit/query/react';
import type { Problem, Result } from '@/lib/result';
import type { Services } from '@/store/types';

/** The cache of what the library and the server hold. Each of them injects its own endpoints. */
export const api = createApi({
  baseQuery: fakeBaseQuery<Problem>(),
  tagTypes: ['Library', 'Devices', 'Holdings', 'Matches', 'ShortCode'],
  // Other devices change things unannounced, so a screen that opens always asks afresh.
  keepUnusedDataFor: 0,
  endpoints: () => ({}),
});

export type QueryFn<Arg, T> = (arg: Arg, api: BaseQueryApi) => Promise<{ data: T } | { error: Problem }>;

/** Makes a `queryFn` of a call to the services that the store was given. */
export const fromServices =
  <Arg, T>(call: (services: Services, arg: Arg) => Promise<Result<T>>): QueryFn<Arg, T> =>
  async (arg, { extra }) => {
    const result = await call(extra as Services, arg);
    // RTK Query takes `undefined` for no answer at all.
    return result.ok ? { data: (result.value ?? null) as T } : { error: result.error };
  };

/** An `onQueryStarted` that goes where a reply leads, if anywhere. A failure is for the hook to show. */
export const thenGo =
  <Arg, T>(pathOf: (reply: T, arg: Arg) => string | null, replace = false) =>
  async (
    arg: Arg,
    { queryFulfilled, extra }: { queryFulfilled: Promise<{ data: T }>; extra: unknown },
  ): Promise<void> => {
    const path = await queryFulfilled.then(
      ({ data }) => pathOf(data, arg),
      () => null,
    );
    if (path) (extra as Services).navigate(path, { replace });
  };

interface Request {
  startedTimeStamp?: number;
  isLoading: boolean;
  error?: { code?: string; message?: string };
}

/** Of several mutations that share one place for an error, the one that was last tried. */
export const latestRequest = (...requests: Request[]): Request =>
  requests.reduce((a, b) => ((b.startedTimeStamp ?? 0) > (a.startedTimeStamp ?? 0) ? b : a));

/** For a mutation hook in a component that time travel can unmount: with a fixed key, that dispatches nothing. */
export const cacheKeyFor = (endpoint: string, id: string): { fixedCacheKey: string } => ({
  fixedCacheKey: `${endpoint} ${id}`,
});
