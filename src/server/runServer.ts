import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { say } from '@/words/en/server';
import { createServer, type ServerOptions } from './createServer';
import { httpAddress, isWildcard, networkHosts, type ServerSettings } from './settings';

/** How long requests under way get to finish. */
const GRACE_MS = 3_000;
const LAST_EXIT_MS = 20_000;

const FIRST_PARENT = process.ppid;
const PARENT_POLL_MS = 100;

function explainListenError(error: NodeJS.ErrnoException, { host, port }: ServerSettings): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new Error(say('start.portInUse', { port }));
    case 'EACCES':
      return new Error(say('start.portForbidden', { port }));
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new Error(say('start.otherHost', { host }));
    default:
      return error;
  }
}

/**
 * npm runs a command through `sh`, and signals only that shell. Where it is dash, the shell dies and tells
 * nobody. `exec` in the script would mend that, but Windows has none, and `npx` would still need this.
 */
function onNpmShellExit(stop: () => void): NodeJS.Timeout | undefined {
  // A script with `&` means to leave the server running.
  if (!/hindsight[^&]*$/.test(process.env.npm_lifecycle_script ?? '')) return;
  return setInterval(() => process.ppid !== FIRST_PARENT && stop(), PARENT_POLL_MS).unref();
}

function stopOnSignal(server: FastifyInstance): void {
  const signals = ['SIGTERM', 'SIGINT'];
  const watch = onNpmShellExit(() => stop('parent exited'));
  function stop(signal: string): void {
    // With the listeners gone, a second signal ends the process at once.
    for (const each of signals) process.off(each, stop);
    clearInterval(watch);
    server.log.info({ signal }, 'stopping');
    setTimeout(() => server.server.closeAllConnections(), GRACE_MS).unref();
    // A database that has gone silent would never answer the goodbye.
    setTimeout(() => process.exit(1), LAST_EXIT_MS).unref();
    void server.close();
  }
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
