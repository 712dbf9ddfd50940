import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const ROOT = join(__dirname, '../..');
const TOUR = join(ROOT, 'docs/developers/redux-tour.md');

const read = (path) => readFileSync(resolve(ROOT, path), 'utf8');

/** `<!-- FILE: NAME NAME -->`, and then a block that holds those declarations. */
const EXCERPT = /(<!-- (\S+): ([\w ]+) -->\n\n```tsx?\n)(.*?)```/gs;

/** A block whose first line names a file: the whole of a new one, or a diff of one that exists. */
const RECIPE_STEP = /```(tsx?|diff)\n\/\/ (\S+)\n(.*?)```/gs;

function declarationsIn(path, names) {
  const file = ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true);
  const nameOf = (statement) => (statement.declarationList?.declarations[0] ?? statement).name?.text;
  const texts = names.split(' ').map((name) => {
    const found = file.statements.find((statement) => nameOf(statement) === name);
    if (!found)
      throw new Error(
        `${path} no longer declares ${name}. Change its marker in docs/developers/redux-tour.md.`,
      );
    return found.getText();
  });
  return `${texts.join('\n\n')}\n`;
}

test('each excerpt is equal to its source', () => {
  if (process.env.REFRESH_TOUR) {
    const refreshed = (_, head, path, names) => `${head}${declarationsIn(path, names)}\`\`\``;
    writeFileSync(TOUR, read(TOUR).replace(EXCERPT, refreshed));
  }
  const excerpts = [...read(TOUR).matchAll(EXCERPT)];
  expect(excerpts).toHaveLength(read(TOUR).match(/<!--/g).length);
  const stale = excerpts.filter(([, , path, names, shown]) => shown !== declarationsIn(path, names));
  if (stale.length === 0) return;
  throw new Error(
    `docs/developers/redux-tour.md shows an old version of ${stale.map(([, , path, names]) => `${names} (${path})`).join(', ')}.\n` +
      'Run `REFRESH_TOUR=1 npx jest reduxTour`, and check that the text around each excerpt still holds.',
  );
});

function patched(path, diff) {
  return diff.split('@@\n').reduce((source, hunk) => {
    const [before, after] = [hunk.replace(/^\+.*\n/gm, ''), hunk].map((lines) => lines.replace(/^./gm, ''));
    if (!source.includes(before)) {
      throw new Error(
        `The recipe in docs/developers/redux-tour.md looks in ${path} for a line that is gone:\n${before}`,
      );
    }
    return source.replace(before, () => after);
  }, read(path));
}

/** Runs a source as if it were the module at this path. */
function load(path, source) {
  const compilerOptions = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx', esModuleInterop: true };
  const { outputText } = ts.transpileModule(source, { fileName: path, compilerOptions });
  const exports = {};
  // Jest's own mapping of the alias finds only files that are on the disk.
  const locate = (name) =>
    name.startsWith('.') ? resolve(dirname(path), name) : name.replace(/^@\//, `${ROOT}/src/`);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the name is known only now
  const requireFromThere = (name) => require(locate(name));
  new Function('require', 'exports', outputText)(requireFromThere, exports);
  return exports;
}

// The recipe's files stand in for the real ones, in memory, and its own test is then run on the whole app.
describe('the recipe', () => {
  const files = [...read(TOUR).matchAll(RECIPE_STEP)].map(([, kind, path, text]) => ({
    path: join(ROOT, path),
    source: kind === 'diff' ? patched(path, text) : text,
    virtual: kind !== 'diff',
  }));
  const ownTest = files.pop();
  for (const { path, source, virtual } of files) {
    jest.doMock(path.replace(/\.tsx?$/, ''), () => load(path, source), { virtual });
  }
  load(ownTest.path, ownTest.source);
});
