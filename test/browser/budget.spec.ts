import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { BUDGET_BYTES, weighFirstBoard } from './support/firstBoard';
import { test } from './support/page';

for (const route of ['#/', '#/solo/sample']) {
  test(`the first board from ${route} is within the size budget`, async ({ page }) => {
    expect(await weighFirstBoard(page, route)).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

test('the scripts do not share a hash, so a release voids only those that changed', () => {
  const scripts = readdirSync('dist/page/assets').filter((name) => name.endsWith('.js'));
  const hashes = scripts.map((name) => /\.([\da-f]{8})\.js$/.exec(name)[1]);
  expect(new Set(hashes).size).toBe(scripts.length);
});
