import { lruMemoize } from '@reduxjs/toolkit';

/**
 * Options for a selector with a large result. By default a selector remembers a result for every
 * state that is still alive, and DevTools keeps thousands alive.
 */
export const LATEST_ONLY = { memoize: lruMemoize, argsMemoize: lruMemoize };
