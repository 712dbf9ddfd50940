import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '../..');

const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...read(page).matchAll(/\]\((?!https?:)([^#)\s]*)#?([^)\s]*)\)/g)].map(([, path, anchor]) => ({
    page,
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link in the manual leads to a file, and to a heading that it has', () => {
  const isBroken = ({ path, anchor }) =>
    !existsSync(join(ROOT, path)) || (anchor !== '' && !anchorsOf(path).includes(anchor));
  expect(['README.md', ...PAGES].flatMap(linksOf).filter(isBroken)).toEqual([]);
});

test('the contents list every page', () => {
  const listed = linksOf('docs/README.md').map(({ path }) => path);
  expect(['docs/README.md', ...listed].sort()).toEqual([...PAGES].sort());
});
