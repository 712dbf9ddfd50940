import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Contest, Played } from '@/engine/battleship/arena';
import { clamp, range } from '@/lib/lists';

const MAX_BATCH = 25;
/** Small batches keep every thread busy to the end. */
const BATCHES_A_THREAD = 8;

/** Plays a contest between levels on so many threads, a series on each, and reports the games in their order. */
export async function playOnThreads(
  contest: Contest,
  { games, threads }: { games: number; threads: number },
  report: (played: Played) => void,
): Promise<void> {
  const { series = 1 } = contest;
  const count = Math.ceil(games / series);
  const seriesABatch = clamp(
    Math.floor(count / threads / BATCHES_A_THREAD),
    1,
    Math.ceil(MAX_BATCH / series),
  );
  const finished = new Map<number, Played[]>();
  let dealt = 0;
  let reported = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (dealt < games) {
      const first = dealt;
      dealt = Math.min(games, first + seriesABatch * series);
      worker.postMessage(range(dealt - first).map((offset) => first + offset));
      const [played] = await once(worker, 'message');
      finished.set(first, played);
      for (let batch = finished.get(reported); batch; batch = finished.get(reported)) {
        finished.delete(reported);
        reported += batch.length;
        batch.forEach((one) => report(one));
      }
    }
  }

  const workers = range(Math.min(threads, count)).map(
    () => new Worker(new URL('./worker.ts', import.meta.url), { workerData: contest }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
