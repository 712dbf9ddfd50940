import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scriptFaults } from './scripts';
import { sourceFaults } from './sources';
import { styleFaults } from './styles';
import { OLDEST } from './support';

test.each([
  ['text.replace(/(?<=a)b/, "")', 'a lookbehind'],
  ['new RegExp(`(?<!${a})b`)', 'a lookbehind'],
  ['/[\\p{L}--a]/v.test(a)', 'syntax'],
  ['class A { static { start() } }', 'syntax'],
  ['a.toSorted()', 'toSorted'],
  ['a.union(b)', 'union'],
  ['a.checkVisibility()', 'checkVisibility'],
  ['Object.groupBy(a, b)', 'groupBy'],
  ['Promise.withResolvers()', 'withResolvers'],
  ['AbortSignal.any([a, b])', 'any'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['window.requestIdleCallback(a)', 'requestIdleCallback'],
])('the script %s is too new', (code, cause) => {
  expect(scriptFaults([code])[0]).toContainEqual(expect.stringContaining(cause));
});

test.each([
  'a.at(-1)?.findLast(b) ?? structuredClone(c)',
  'class A { #b = /(?<name>c)/s }',
  'const a = { union() {} }; a.union()',
  '(function (CompressionStream) { new CompressionStream() })()',
])('the script %s is old enough', (code) => {
  expect(scriptFaults([code])).toEqual([[]]);
});

test.each([
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { color: rgb(from red r g b) }', 'rgb(from)'],
  ['@container (min-width: 1px) { a { top: 0 } }', '@container'],
  ['a { width: 5cqw }', 'cqw'],
  ['a { height: 1lh }', 'lh'],
  ['a { & b { top: 0 } }', 'nesting'],
  ['@media (width > 1px) { a { top: 0 } }', 'a range'],
  ['a:popover-open { top: 0 }', ':popover-open'],
  ['a { grid-template-columns: subgrid }', 'subgrid'],
  ['a { user-select: none }', 'user-select'],
])('the style %s is too new', (css, cause) => {
  expect(styleFaults(css)).toContainEqual(expect.stringContaining(cause));
});

test.each([
  'a:has(b) { height: 100dvh; inset: 0 }',
  'a { -webkit-user-select: none; user-select: none }',
  '@supports (overflow: clip) { a { overflow: clip } }',
])('the style %s is old enough', (css) => {
  expect(styleFaults(css)).toEqual([]);
});

test('types tell the features of an element from their namesakes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  const file = join(folder, 'page.tsx');
  writeFileSync(
    file,
    `export const read = [document.body.popover, { inert: 1 }.inert, [1].with(0, 2), document.body.id];
     export const shown = <dialog closedby="any" role="alert"><p /></dialog>;`,
  );
  const names = sourceFaults([file]).map((fault) => /: (\S+) is missing/.exec(fault)[1]);
  rmSync(folder, { recursive: true });
  expect(names).toEqual(['popover', 'with', 'closedby']);
}, 120_000);

test.each(['README.md', 'webpack.config.js'])('%s names the oldest browsers', (file) => {
  const { safari, chrome, firefox } = OLDEST;
  expect(readFileSync(file, 'utf8')).toContain(
    `iOS or Safari ${safari}, Chrome or Edge ${chrome}, Firefox ${firefox}`,
  );
});

test.each(readdirSync('src/words/translations'))('the notice in %s names them too', (file) => {
  const { oldBrowser } = JSON.parse(readFileSync(`src/words/translations/${file}`, 'utf8')).cannotStart;
  const { safari, chrome, firefox } = OLDEST;
  expect(oldBrowser.match(/\d[\d.]*\d/g)).toEqual([safari, chrome, firefox].map(String));
});
