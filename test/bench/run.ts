// Runs every benchmark, or those whose names hold one of the arguments: npm run bench -- odds
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

/** tsx reaches each import through a getter, which halves the engine's speed. These run bundled, as it ships. */
const ENGINE_ONLY = [
  'campaign',
  'estimate',
  'exactOdds',
  'hiderPrices',
  'largestGames',
  'learning',
  'levels',
  'minesweeper',
  'prices',
  'referee',
  'winRate',
];

// A process each, so that one benchmark's heap and compiled code do not colour the next.
function run(file) {
  const path = join(__dirname, file);
  if (!ENGINE_ONLY.includes(file.split('.')[0])) {
    return spawnSync(process.execPath, ['--import', 'tsx', path], { stdio: 'inherit' });
  }
  const { outputFiles } = buildSync({ entryPoints: [path], bundle: true, platform: 'node', write: false });
  return spawnSync(process.execPath, { input: outputFiles[0].text, stdio: ['pipe', 'inherit', 'inherit'] });
}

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
  if (run(file).status !== 0) process.exitCode = 1;
}
