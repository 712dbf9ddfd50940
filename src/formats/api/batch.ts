import type { Result } from '@/lib/result';

// The page keeps to these limits too, so they stand apart from the schemas, which it never loads.

export const MAX_BATCH_GAMES = 50;

/** Little enough for the server's main thread. A longer game is uploaded by itself. */
export const MAX_BATCH_BYTES = 128 * 1024;

/** A result for each of the first games of the batch: at least one, and usually all. */
export interface BatchReply<T> {
  results: Result<T>[];
}
