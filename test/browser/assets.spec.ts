import { expect } from '@playwright/test';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from './support/page';

test('the scripts do not share a hash, so a release voids only those that changed', () => {
  const scripts = readdirSync('dist/page/assets').filter((name) => name.endsWith('.js'));
  const hashes = scripts.map((name) => /\.([\da-f]{8})\.js$/.exec(name)[1]);
  expect(new Set(hashes).size).toBe(scripts.length);
});

test('the main script arrives as the build compressed it', async ({ request }) => {
  const path = `assets/${readdirSync('dist/page/assets').find((name) => /^main\.\w+\.js$/.test(name))}`;
  const reply = await request.get(path, { headers: { 'accept-encoding': 'gzip, br' } });
  expect(reply.headers()).toMatchObject({
    'content-encoding': 'br',
    'content-length': String(statSync(`dist/page/${path}.br`).size),
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await reply.text()).toBe(readFileSync(`dist/page/${path}`, 'utf8'));
});
