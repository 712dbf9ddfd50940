import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { httpAddress, isWildcard, networkHosts } from './addresses';
import { createServer, type ServerOptions } from './createServer';
import type { ServerSettings } from './settings';

/** How long requests under way get to finish. */
const GRACE_MS = 3_000;

function explainListenError(error: NodeJS.ErrnoException, { host, port }: ServerSettings): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new Error(`Port ${port} is already in use. Choose another with --port.`);
    case 'EACCES':
      return new Error(`This user may not listen on port ${port}. Choose another with --port or PORT.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new Error(`HOST must be an address of this computer, not "${host}".`);
    default:
      return error;
  }
}

function stopOnSignal(server: FastifyInstance): void {
  const signals = ['SIGTERM', 'SIGINT'];
  const stop = (signal: string): void => {
    // With the listeners gone, a second signal ends the process at once.
    for (const each of signals) process.off(each, stop);
    server.log.info({ signal }, 'stopping');
    setTimeout(() => server.server.closeAllConnections(), GRACE_MS).unref();
    void server.close();
  };
  for (const signal of signals) process.on(signal, stop);
}

/** Serves until a signal comes, and gives the addresses to open, the likeliest first. */
export async function runServer(options: ServerOptions): Promise<string[]> {
  const { settings } = options;
  const server = await createServer(options);
  try {
    await server.listen({ host: settings.host, port: settings.port });
  } catch (error) {
    await server.close();
    throw explainListenError(error as NodeJS.ErrnoException, settings);
  }
  stopOnSignal(server);

  const { port } = server.server.address() as AddressInfo;
  const hosts = isWildcard(settings.host) ? ['127.0.0.1', ...networkHosts()] : [settings.host];
  return [
    ...hosts.map((host) => httpAddress(host, port)),
    ...(settings.publicUrl ? [settings.publicUrl] : []),
  ];
}
