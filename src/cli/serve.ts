import type { Command } from 'commander';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { printable } from '@/lib/words';
import { wholeNumber } from './input';

async function serve({ port }: { port?: number }, program: Command): Promise<void> {
  const [stray] = program.args;
  if (stray !== undefined) program.error(`error: unknown command '${printable(stray)}'`);
  // Loaded only now, so that the other commands start without the server's packages.
  const { parseSettings, loadEnvironment } = await import('@/server/settings');
  const settings = parseSettings({
    // Someone at a terminal came to play, not to read a line for each request.
    ...(process.stderr.isTTY && { LOG_LEVEL: 'warn' }),
    ...loadEnvironment(),
    ...(port !== undefined && { PORT: `${port}` }),
  });
  const { runServer } = await import('@/server/runServer');
  const [address, ...others] = await runServer({
    settings,
    pageFolder: join(__dirname, '../page'),
    redocFile: join(__dirname, 'redoc.standalone.js'),
    startTaskThread: (options) => new Worker(new URL('../server/taskThread.ts', import.meta.url), options),
  });
  console.log([`Hindsight is at ${address}`, ...others.map((other) => `  and at ${other}`)].join('\n'));
}

export function addServeCommand(program: Command): void {
  program
    .option('--port <number>', 'the port to serve the app on (default: PORT, or 8080)', wholeNumber(0, 65535))
    .allowExcessArguments()
    .action(serve);
}
