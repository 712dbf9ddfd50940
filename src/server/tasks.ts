import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { GameRequest } from '@/formats/api/games';
import type { Problem } from '@/lib/result';
import type { Rules } from '@/rules/battleship/types';
import { deleteFromProfile, deleteGames } from '@/server/games/library';
import type { TaskContext } from './createServer';
import { newHostedGame } from './games/hostedGame';
import { gameJson, recordJson } from './games/showGame';
import { placeFleetAtRandom } from './games/turns';
import { changeGame, uploadGame } from './games/upload';
import { Refusal } from './refusal';

/**
 * The work whose cost a caller chooses. A whole game goes in and out as JSON text, which crosses between
 * threads in a moment, where its objects would take as long to copy as to make.
 */
const TASKS = {
  placeFleet: (_: TaskContext, rules: Rules) => placeFleetAtRandom(rules),
  newHostedGame: (_: TaskContext, wanted: GameRequest, time: number) => newHostedGame(wanted, time),
  uploadGame,
  changeGame,
  gameJson,
  recordJson,
  deleteGame: deleteFromProfile,
  deleteGames,
};

type TaskName = keyof typeof TASKS;
type Arguments<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
type Outcome<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface TaskRequest {
  name: TaskName;
  args: unknown[];
}

/** An error loses its class and its code between threads, so it goes as plain fields, and a refusal as its problem. */
export type TaskReply = { value: unknown } | { refusal: Problem } | { error: object };

export const runTask = async (context: TaskContext, { name, args }: TaskRequest): Promise<unknown> =>
  Reflect.apply(TASKS[name], undefined, [context, ...args]);

/** Runs small tasks at once, and large ones in turn on a second thread, so that they hold nobody else up. */
export class TaskRunner {
  /** Started by the first large task. */
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: TaskContext,
    private readonly startWorker: () => Worker,
  ) {}

  run<Name extends TaskName>(
    { large }: { large: boolean },
    name: Name,
    ...args: Arguments<Name>
  ): Promise<Outcome<Name>> {
    if (!large) return runTask(this.context, { name, args }) as Promise<Outcome<Name>>;
    const outcome = this.queue.then(() => this.askWorker({ name, args }));
    this.queue = outcome.catch(() => undefined);
    return outcome as Promise<Outcome<Name>>;
  }

  private async askWorker(request: TaskRequest): Promise<unknown> {
    // A thread that dies fails only the task that it had.
    this.worker ??= this.startWorker().on('error', () => (this.worker = undefined));
    this.worker.postMessage(request);
    const [reply]: TaskReply[] = await once(this.worker, 'message');
    if ('value' in reply) return reply.value;
    throw 'refusal' in reply ? new Refusal(reply.refusal) : Object.assign(new Error(), reply.error);
  }

  /** Lets the tasks under way finish, and the thread close its database. */
  async close(): Promise<void> {
    await this.queue;
    this.worker?.postMessage(null);
    if (this.worker) await once(this.worker, 'exit');
  }
}

/** Refuses custom rules whose fleet cannot be placed. Those with a name are known to fit. */
export async function checkFleetFits(tasks: TaskRunner, chosen?: Rules | string): Promise<void> {
  if (typeof chosen === 'object') await tasks.run({ large: true }, 'placeFleet', chosen);
}
