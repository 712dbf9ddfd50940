// Runs every benchmark, or those whose names hold one of the arguments: npm run bench -- odds
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const wanted = process.argv.slice(2);
const all = readdirSync(__dirname).filter((file) => file.endsWith('.bench.ts'));
const chosen = all.filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));

if (chosen.length === 0) {
  console.error(`No benchmark matches. There are: ${all.join(', ')}`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const file of chosen) {
  console.log(`\n## ${file}`);
  // A process each, so that one benchmark's heap and compiled code do not colour the next.
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', join(__dirname, file)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
