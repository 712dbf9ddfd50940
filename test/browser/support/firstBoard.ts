import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { tile } from './page';

export const BUDGET_BYTES = 200_000;

/**
 * The gzipped bytes of every script and style sheet that the page has asked for when its first board is drawn.
 * The page notes that moment itself, so a slow test does not count what came later.
 */
export async function weighFirstBoard(page, route) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[role="gridcell"]')) window.boardShownAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(route);
  if (route === '#/') await tile(page, 'Solo').click();
  await page.getByRole('grid').waitFor();
  await page.waitForLoadState('networkidle');

  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => /\.(js|css)$/.test(name) && startTime <= window.boardShownAt)
      .map(({ name }) => new URL(name).pathname),
  );
  if (paths.length === 0) throw new Error('No script was seen to load.');
  return paths.reduce(
    (bytes, path) => bytes + gzipSync(readFileSync(`dist/page${path}`), { level: 9 }).length,
    0,
  );
}
