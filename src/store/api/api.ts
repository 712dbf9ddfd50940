import { createApi, fakeBaseQuery } from '@reduxjs/toolkit/query/react';
import type { Problem } from '../../lib/result';

/** The cache of what the library and the server hold. Each of them injects its own endpoints. */
export const api = createApi({ baseQuery: fakeBaseQuery<Problem>(), endpoints: () => ({}) });
