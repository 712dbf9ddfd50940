import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { clientOf } from './client';

/** Runs Node until it prints its address. */
export async function startProcess(nodeArguments, options = {}) {
  const child = spawn(process.execPath, nodeArguments, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const address = /http:\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`The server ended with ${printed} before it listened.`);
  return {
    child,
    pid: child.pid,
    address,
    api: clientOf(() => address),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [code] = await exited;
      return code;
    },
  };
}

/** The server, from its source, in a process of its own. */
export const startServerProcess = (env) =>
  startProcess([
    '--import',
    'tsx',
    join(__dirname, 'serverMain.ts'),
    JSON.stringify({ LOG_LEVEL: 'silent', ...env }),
  ]);
