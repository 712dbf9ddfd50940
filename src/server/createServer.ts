import compress from '@fastify/compress';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { apiRoutes } from './api';
import { openDatabase } from './database/openDatabase';
import { serveDocs } from './http/docs';
import { answerUnknownRoute, sendError } from './http/errors';
import { addSecurityHeaders } from './http/headers';
import { MAX_BODY_BYTES } from './http/limits';
import { refuseOutsiders } from './http/localOnly';
import { loggingOptions, type LogStream } from './http/logging';
import { readPage, servePage } from './http/page';
import type { Settings } from './settings';

export interface ServerOptions {
  settings: Settings;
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

  addSecurityHeaders(server, settings, page.inlineScripts);
  if (settings.localOnly) server.addHook('onRequest', refuseOutsiders);
  await server.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await serveDocs(server, settings, options.redocFile);
  await server.register(apiRoutes, { prefix: '/api', settings, database, now });
  await servePage(server, page);
  return server;
}
