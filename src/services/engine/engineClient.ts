import { wrap } from 'comlink';
import type { Tasks } from './tasks';

/** Runs a task off the main thread. Aborting the signal rejects at once, and stops the work. */
export type Engine = <Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  signal?: AbortSignal,
) => Promise<ReturnType<Tasks[Name]>>;

/** An unwanted task gets this long to end by itself, since a warm worker is worth keeping. */
const GRACE_MS = 250;
/** An idle worker answers a ping at once, and tasks have budgets of about a second. Silence is death. */
const PING_LIMIT_MS = 2_000;
const TASK_LIMIT_MS = 45_000;
const MAX_TRIES = 3;

class WorkerLost extends Error {
  override message = 'The engine stopped, and could not be restarted.';
}

interface Connection {
  call(name: string, args: unknown[], limit: number): Promise<unknown>;
  close(): void;
}

function connect(worker: Worker): Connection {
  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(worker);
  const waiting = new Set<(error: Error) => void>();
  let closed = false;

  function close(): void {
    closed = true;
    worker.terminate();
    waiting.forEach((reject) => reject(new WorkerLost()));
  }
  worker.addEventListener('error', close);

  const call: Connection['call'] = (name, args, limit) =>
    new Promise((resolve, reject) => {
      if (closed) throw new WorkerLost();
      const watchdog = setTimeout(close, limit);
      const fail = (error: Error): void => settle(() => reject(error));
      function settle(answer: () => void): void {
        clearTimeout(watchdog);
        waiting.delete(fail);
        answer();
      }
      waiting.add(fail);
      remote[name](...args).then((value) => settle(() => resolve(value)), fail);
    });

  return { call, close };
}

/** One task runs at a time, so that cancelling one never costs another its worker. */
export function createEngine(spawn: () => Worker): Engine {
  let connection: Connection | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  async function runOnce(name: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
    await connection?.call('ping', [], PING_LIMIT_MS);
    signal?.throwIfAborted();
    const { call, close } = (connection ??= connect(spawn()));
    let grace: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => void (grace = setTimeout(close, GRACE_MS));
    signal?.addEventListener('abort', cancel);
    try {
      return await call(name, args, TASK_LIMIT_MS);
    } finally {
      clearTimeout(grace);
      signal?.removeEventListener('abort', cancel);
    }
  }

  async function run(name: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      try {
        return await runOnce(name, args, signal);
      } catch (error) {
        if (!(error instanceof WorkerLost)) throw error;
        connection = null;
        if (tries === MAX_TRIES) throw error;
      }
    }
  }

  return (name, args, signal) =>
    new Promise((resolve, reject) => {
      const abort = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      queue = queue
        .then(() => run(name, args, signal))
        .then((answer) => resolve(answer as ReturnType<Tasks[typeof name]>), reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
}
