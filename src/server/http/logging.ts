import { LogController, type FastifyReply, type FastifyRequest, type FastifyServerOptions } from 'fastify';

export interface LogStream {
  write(line: string): void;
}

/** One line for each API request. It names the route's pattern, as an address may hold anything. */
class ApiLog extends LogController {
  override incomingRequest(): void {}

  override routeNotFound(): void {}

  override requestCompleted(_: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const { method, routeOptions } = request;
    const route = routeOptions.url;
    if (!route?.startsWith('/api/')) return;
    request.log.info(
      { method, route, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'request',
    );
  }
}

export const loggingOptions = (
  level: string,
  stream: LogStream,
): Pick<FastifyServerOptions, 'logger' | 'logController'> => ({
  logController: new ApiLog(),
  logger: {
    level,
    stream,
    serializers: {
      req: ({ method }) => ({ method }),
      // A database's error carries more, such as the values of a row, and those can be an email address.
      err: ({ name, code, message, stack = '' }) => ({ type: name, code, message, stack }),
    },
  },
});
