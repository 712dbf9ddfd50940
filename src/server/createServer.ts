import compress from '@fastify/compress';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { ApiRoutes } from './context';
import { Journal } from './database/journal';
import { openDatabase } from './database/openDatabase';
import { hostedReferee } from './games/hostedGame';
import { libraryRoutes } from './games/libraryRoutes';
import { playRoutes } from './games/playRoutes';
import { serveDocs } from './http/docs';
import { answerUnknownRoute, sendError } from './http/errors';
import { healthRoutes } from './http/health';
import { acceptOnlyJson, limitRates, MAX_BODY_BYTES } from './http/limits';
import { loggingOptions, type LogStream } from './http/logging';
import { readPage, servePage } from './http/page';
import { addSecurityHeaders, refuseOutsiders } from './http/security';
import { acceptSockets, Request } from './http/sockets';
import { invitationRoutes } from './matches/invitationRoutes';
import { Matches } from './matches/matches';
import { seatRoutes } from './matches/seatRoutes';
import { profileRoutes } from './profiles/profileRoutes';
import { sessionRoutes } from './profiles/sessionRoutes';
import type { ServerSettings } from './settings';

const SWEEP_MS = 60 * 60 * 1000;

const apiRoutes: ApiRoutes = async (api, { settings, database, now }) => {
  const context = { settings, database, now };
  const journal = new Journal(database, hostedReferee);
  const matches = new Matches(context);

  acceptOnlyJson(api);
  await limitRates(api, settings);
  api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));

  await api.register(healthRoutes, context);
  await api.register(sessionRoutes, context);
  await api.register(profileRoutes, { ...context, journal });
  await api.register(playRoutes, { ...context, journal });
  await api.register(libraryRoutes, { ...context, journal });
  await api.register(invitationRoutes, { ...context, matches });
  await api.register(seatRoutes, { ...context, matches });

  const sweep = (): Promise<void> =>
    matches.sweep().catch((err: unknown) => api.log.warn({ err }, 'sweep failed'));
  let sweeping = sweep();
  const sweeper = setInterval(() => (sweeping = sweep()), SWEEP_MS).unref();
  api.addHook('preClose', async () => {
    clearInterval(sweeper);
    await sweeping;
  });
};

export interface ServerOptions {
  settings: ServerSettings;
  pageFolder: string;
  redocFile: string;
  log?: LogStream;
  now?: () => number;
}

/** For receiving a request. A reply, such as an event stream, may take as long as it likes. */
const REQUEST_TIMEOUT_MS = 60_000;

/** The page and the API, with the database open. Closing the server closes the database. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { settings, log = process.stderr, now = Date.now } = options;
  const page = await readPage(options.pageFolder);
  const database = await openDatabase(settings.databaseUrl);

  const server = Fastify({
    ...loggingOptions(settings.logLevel, log),
    http: { IncomingMessage: Request },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    frameworkErrors: sendError,
    // A request that arrives while the server stops is answered, as the database closes last.
    return503OnClosing: false,
  });
  server.addHook('onClose', () => database.close());
  server.setValidatorCompiler(validatorCompiler);
  server.setSerializerCompiler(serializerCompiler);
  server.setErrorHandler(sendError);
  server.setNotFoundHandler(answerUnknownRoute);

  // First, so that a socket which a later hook refuses is closed.
  await acceptSockets(server);
  addSecurityHeaders(server, settings, page.inlineScripts);
  if (settings.localOnly) server.addHook('onRequest', refuseOutsiders);
  await server.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await serveDocs(server, settings, options.redocFile);
  await server.register(apiRoutes, { prefix: '/api', settings, database, now });
  await servePage(server, page);
  return server;
}
