import { parentPort, workerData } from 'node:worker_threads';
import { Arena, type Contest, type Played } from '@/engine/battleship/arena';

const arena = new Arena(workerData as Contest);

parentPort?.on('message', async (games: number[]) => {
  const played: Played[] = [];
  for (const game of games) played.push(await arena.play(game));
  parentPort?.postMessage(played);
});
