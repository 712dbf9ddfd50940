import compress from '@fastify/compress';
import Fastify, { type FastifyInstance, type FastifyPluginAsync } from 'fastify';
import { serializerCompiler, validatorCompiler, type FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { Database } from './database/database';
import { Journal } from './database/journal';
import { openDatabase } from './database/openDatabase';
import { hostedReferee, type HostedJournal } from './games/hostedGame';
import { libraryRoutes } from './games/libraryRoutes';
import { playRoutes } from './games/playRoutes';
import { acceptOnlyJson, limitRates, MAX_BODY_BYTES } from './http/limits';
import { addHealthRoute, loggingOptions, type LogStream } from './http/monitoring';
import { serveDocs } from './http/openApi';
import { addSecurityHeaders, readPage, servePage } from './http/page';
import { refuseUnknownKeys } from './http/unknownKeys';
import { acceptSockets, Request } from './live/streams';
import { Watch } from './live/watch';
import { invitationRoutes } from './matches/invitationRoutes';
import { Matches } from './matches/matches';
import { Queue } from './matches/queue';
import { queueRoutes } from './matches/queueRoutes';
import { seatRoutes } from './matches/seatRoutes';
import { profileRoutes } from './profiles/profileRoutes';
import { sessionRoutes } from './profiles/sessionRoutes';
import { answerUnknownRoute, sendError } from './refusal';
import type { NoGuessDealer } from './rooms/races';
import { roomRoutes } from './rooms/roomRoutes';
import { Rooms } from './rooms/rooms';
import { roundRoutes } from './rooms/roundRoutes';
import type { ServerSettings } from './settings';
import { TaskRunner } from './tasks';

/** Each thread has its own. */
export interface TaskContext {
  settings: ServerSettings;
  database: Database;
  journal: HostedJournal;
}

/** What the routes are handed, so that a test can hand them a clock of its own. */
export interface Context extends TaskContext {
  watch: Watch;
  matches: Matches;
  queue: Queue;
  rooms: Rooms;
  tasks: TaskRunner;
  /** Milliseconds since 1970. */
  now: () => number;
}

export type ApiRoutes = FastifyPluginAsyncZod<Context>;

const SWEEP_MS = 60 * 60 * 1000;
const BEAT_MS = 2_000;

const apiRoutes: FastifyPluginAsync<{ context: Context; beatMs: number }> = async (
  api,
  { context, beatMs },
) => {
  const { database, watch, matches, queue, rooms } = context;
  acceptOnlyJson(api);
  refuseUnknownKeys(api);
  await limitRates(api, context);
  api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  await database.listen((key) => watch.changed(key));
  api.decorateRequest('admitted');
  api.addHook('preClose', async () => watch.streams.close());

  addHealthRoute(api, context);
  await api.register(sessionRoutes, context);
  await api.register(profileRoutes, context);
  await api.register(playRoutes, context);
  await api.register(libraryRoutes, context);
  await api.register(invitationRoutes, context);
  await api.register(seatRoutes, context);
  await api.register(roomRoutes, context);
  await api.register(roundRoutes, context);
  await api.register(queueRoutes, context);

  /** Runs a chore now and again, one run at a time, until the server stops. */
  function repeat(name: string, chore: () => Promise<void>, everyMs: number): void {
    let running: Promise<void> | null = null;
    const run = (): Promise<void> =>
      (running ??= chore()
        .catch((err: unknown) => api.log.warn({ err }, `${name} failed`))
        .finally(() => (running = null)));
    const timer = setInterval(run, everyMs).unref();
    api.addHook('preClose', async () => {
      clearInterval(timer);
      await running;
    });
    void run();
  }
  repeat('sweep of matches', () => matches.sweep(), SWEEP_MS);
  repeat('sweep of rooms', () => rooms.sweep(), SWEEP_MS);
  repeat('sweep of the queue', () => queue.sweep(), SWEEP_MS);
  repeat('beat', () => watch.beat(), beatMs);
};

export interface ServerOptions {
  settings: ServerSettings;
  pageFolder: string;
  redocFile: string;
  /** Starts `taskThread.ts`. Only the caller knows whether that is built or is source. */
  startTaskThread(options: WorkerOptions): Worker;
  /** The engine's, which the server does not import. */
  noGuessLayout: NoGuessDealer;
  databaseTimeoutMs?: number;
  beatMs?: number;
  log?: LogStream;
  now?: () => number;
}

/** For receiving a request. A reply, such as an event stream, may take as long as it likes. */
const REQUEST_TIMEOUT_MS = 60_000;

/** A proxy must be the one to close an idle connection, and Heroku's router keeps one for 90 seconds. */
const KEEP_ALIVE_MS = 95_000;

/** Without a cap, the thread would keep its garbage until the process had doubled in size. */
const TASK_HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 };

/** The page and the API, with the database open. Closing the server closes the database. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { settings, log = process.stderr, now = Date.now } = options;
  const page = await readPage(options.pageFolder);
  const database = await openDatabase(settings.databaseUrl, { timeoutMs: options.databaseTimeoutMs });
  const journal = new Journal(database, hostedReferee);
  const tasks = new TaskRunner({ settings, database, journal }, () =>
    options.startTaskThread({ workerData: settings, resourceLimits: TASK_HEAP }),
  );
  const watch = new Watch({ settings, database, now });
  const matches = new Matches({ database, watch, now });
  const queue = new Queue({ database, matches, now });
  const rooms = new Rooms({ database, watch, matches, tasks, now }, options.noGuessLayout);
  const context = { settings, database, journal, tasks, watch, matches, queue, rooms, now };

  const server = Fastify({
    ...loggingOptions(settings.logLevel, log),
    http: { IncomingMessage: Request },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    frameworkErrors: sendError,
    // A request that arrives while the server stops is answered, as the database closes last.
    return503OnClosing: false,
  });
  server.addHook('onClose', () => tasks.close().finally(() => database.close()));
  server.setValidatorCompiler(validatorCompiler);
  server.setSerializerCompiler(serializerCompiler);
  server.setErrorHandler(sendError);
  server.setNotFoundHandler(answerUnknownRoute);

  // First, so that a socket which a later hook refuses is closed.
  await acceptSockets(server);
  addSecurityHeaders(server, settings, page.inlineScripts);
  await server.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await serveDocs(server, settings, options.redocFile);
  await server.register(apiRoutes, { prefix: '/api', context, beatMs: options.beatMs ?? BEAT_MS });
  await servePage(server, page, settings.publicUrl);
  return server;
}
