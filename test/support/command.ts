import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMAND = join(process.cwd(), 'dist/cli/hindsight.js');

/** Runs the built command. An argument such as `{ 'a.json': text }` becomes a file for as long as it runs. */
export function hindsight(args, nodeOptions = []) {
  const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  const words = args.map((argument) => {
    if (typeof argument === 'string') return argument;
    const [[name, text]] = Object.entries(argument);
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  });
  const run = spawnSync(process.execPath, [...nodeOptions, COMMAND, ...words], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  rmSync(folder, { recursive: true });
  return run;
}
