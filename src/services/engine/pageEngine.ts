import { createEngine, type Engine } from './engineClient';
import type { Tasks } from './tasks';

const spawnWorker = (): Worker =>
  new Worker(/* webpackChunkName: "engine" */ new URL('./engine.worker.ts', import.meta.url));

/** These take seconds, and get a worker of their own so that a heat map never queues behind them. */
const SLOW_TASKS: (keyof Tasks)[] = ['parOf', 'reviewFleet'];

const quick = createEngine(spawnWorker);
const slow = createEngine(spawnWorker);

export const pageEngine: Engine = (name, args, signal) =>
  (SLOW_TASKS.includes(name) ? slow : quick)(name, args, signal);

/** Starts a worker ahead of its first task. If that fails, the task tries again and reports it. */
export const startEngine = (): void => void quick('ping', []).catch(() => {});
