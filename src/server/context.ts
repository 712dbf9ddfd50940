import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Database } from './database/types';
import type { HostedJournal } from './games/hostedGame';
import type { Matches } from './matches/matches';
import type { ServerSettings } from './settings';
import type { TaskRunner } from './tasks';

/** Each thread has its own. */
export interface TaskContext {
  settings: ServerSettings;
  database: Database;
  journal: HostedJournal;
}

/** What the routes are handed, so that a test can hand them a clock of its own. */
export interface Context extends TaskContext {
  matches: Matches;
  tasks: TaskRunner;
  /** Milliseconds since 1970. */
  now: () => number;
}

export type ApiRoutes = FastifyPluginAsyncZod<Context>;
