// Fails if the built page, its dependencies included, needs anything that an oldest browser lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptFaults } from './scripts';
import { sourceFaults } from './sources';
import { styleFaults } from './styles';

const page = process.argv[2] ?? 'dist/page';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const read = (file) => readFileSync(file, 'utf8');
const inFiles = (files, found) =>
  found.flatMap((each, index) => each.map((fault) => `${files[index]}: ${fault}`));

const [scripts, styles] = [filesIn(page, '.js'), filesIn(page, '.css')];
const faults = [
  ...(scripts.length > 0 && styles.length > 0 ? [] : [`${page} holds no built page.`]),
  ...inFiles(scripts, scriptFaults(scripts.map(read))),
  ...inFiles(styles, styles.map(read).map(styleFaults)),
  ...sourceFaults(['src/app/main.tsx', ...filesIn('src', '.worker.ts')]),
];

console.log(
  [...faults, `${scripts.length} scripts, ${styles.length} style sheets, ${faults.length} faults.`].join(
    '\n',
  ),
);
process.exitCode = faults.length === 0 ? 0 : 1;
