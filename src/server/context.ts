import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Database } from './database/types';
import type { ServerSettings } from './settings';

/** What the routes are handed, so that a test can hand them a clock of its own. */
export interface Context {
  settings: ServerSettings;
  database: Database;
  /** Milliseconds since 1970. */
  now: () => number;
}

export type ApiRoutes = FastifyPluginAsyncZod<Context>;
