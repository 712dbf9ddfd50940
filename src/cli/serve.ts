import { join } from 'node:path';
import type { Command } from 'commander';
import { wholeNumber } from './arguments';

const HOST = '127.0.0.1';

async function serve({ port }: { port: number }): Promise<void> {
  const { createServer } = await import('../server/createServer');
  const server = await createServer(join(__dirname, '../page'));
  try {
    console.log(`Hindsight is at ${await server.listen({ host: HOST, port })}/`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is already in use. Choose another with --port.`);
  }
}

export function addServeCommand(program: Command): void {
  program
    .option('--port <number>', 'the port to serve the app on', wholeNumber(0, 65535), 8080)
    .action(serve);
}
