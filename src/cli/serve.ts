import type { Command } from 'commander';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { noGuessLayout } from '@/engine/minesweeper/noGuess';
import { say, wholeNumber } from './terminal';

async function serve({ port }: { port?: number }, program: Command): Promise<void> {
  const [stray] = program.args;
  if (stray !== undefined) program.error(say('command.unknown', { word: stray }));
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
    noGuessLayout,
    startTaskThread: (options) => new Worker(new URL('../server/taskThread.ts', import.meta.url), options),
  });
  const also = others.map((other) => `  ${say('command.alsoServing', { address: other })}`);
  console.log([say('command.serving', { address }), ...also].join('\n'));
}

export function addServeCommand(program: Command): void {
  program
    .option('--port <number>', say('help.port'), wholeNumber(0, 65535))
    .allowExcessArguments()
    .action(serve);
}
