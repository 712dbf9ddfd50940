import { parentPort, workerData } from 'node:worker_threads';
import { Arena, type Contest } from '@/engine/battleship/arena';

const arena = new Arena(workerData as Contest);

parentPort?.on('message', (batch: number[][]) => {
  parentPort?.postMessage(batch.map((games) => arena.playSeries(games)));
});
