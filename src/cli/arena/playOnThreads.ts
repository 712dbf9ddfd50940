import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Contest, Played } from '@/engine/battleship/arena';
import { clamp, range } from '@/lib/lists';

const MAX_BATCH = 25;
/** Small batches keep every thread busy to the end. */
const BATCHES_A_THREAD = 8;

/** Plays the games on so many threads, and reports them in their order. */
export async function playOnThreads(
  contest: Contest,
  games: number,
  threads: number,
  report: (batch: Played[]) => void,
): Promise<void> {
  const batchSize = clamp(Math.floor(games / threads / BATCHES_A_THREAD), 1, MAX_BATCH);
  const finished = new Map<number, Played[]>();
  let dealt = 0;
  let reported = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (dealt < games) {
      const first = dealt;
      dealt = Math.min(games, first + batchSize);
      worker.postMessage(range(dealt - first).map((offset) => first + offset));
      const [played] = await once(worker, 'message');
      finished.set(first, played);
      for (let batch = finished.get(reported); batch; batch = finished.get(reported)) {
        finished.delete(reported);
        reported += batch.length;
        report(batch);
      }
    }
  }

  const workers = range(Math.min(threads, games)).map(
    () => new Worker(new URL('./worker.ts', import.meta.url), { workerData: contest }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
