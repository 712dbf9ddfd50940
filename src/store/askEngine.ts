import { fail, type Failure } from '../lib/result';
import type { Tasks } from '../services/engine/tasks';
import type { AppThunk } from './types';

/** Runs a task in the worker. A lost worker or a cancelled task is a failure, like any other. */
export const askEngine =
  <Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    signal?: AbortSignal,
  ): AppThunk<Promise<ReturnType<Tasks[Name]> | Failure>> =>
  (_, __, { engine }) =>
    engine(name, args, signal).catch(() =>
      signal?.aborted
        ? fail('cancelled', 'The work was cancelled.')
        : fail('engine-failed', 'The engine could not be started. Check the connection, and try again.'),
    );
