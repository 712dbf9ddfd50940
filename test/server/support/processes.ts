import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { bundleOf } from './bundle';
import { clientOf } from './client';

/** Runs Node until it prints its address. */
export async function startProcess(nodeArguments, { input = undefined, ...options } = {}) {
  const child = spawn(process.execPath, nodeArguments, { stdio: ['pipe', 'pipe', 'inherit'], ...options });
  child.stdin?.end(input);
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
  startProcess(['-', JSON.stringify({ LOG_LEVEL: 'silent', ...env })], {
    input: bundleOf(join(__dirname, 'serverMain.ts')),
  });
