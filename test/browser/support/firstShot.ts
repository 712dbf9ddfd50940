import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { button, cell } from './page';

/** 1.6 times the 76.9 kB of React and Redux Toolkit alone. */
export const BUDGET_BYTES = 1.6 * 76_900;

/** The first bundle, and the routes that start a game. */
const NEEDED = /^assets\/(main|start)\./;

const built = (file) => readFileSync(`dist/page/${file}`);

/** Fires a first shot while all other scripts and styles are held back, and gives the gzipped bytes that it took. */
export async function weighFirstShot(page, route) {
  const served = [];
  await page.route('**/assets/*.{js,css}', (request) => {
    const file = /assets\/.*/.exec(request.request().url())[0];
    if (!NEEDED.test(file)) return;
    served.push(file);
    void request.continue();
  });

  await page.goto(route, { waitUntil: 'commit' });
  if (route === '#/') await button(page, 'Play').click();
  await cell(page, 'A1').click();
  await expect(page.getByRole('status')).toContainText('at A1');
  return served.reduce((bytes, file) => bytes + gzipSync(built(file), { level: 9 }).length, 0);
}
