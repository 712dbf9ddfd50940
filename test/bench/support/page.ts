// For benchmarks of the production build in Chromium. Run `npm run build` first.
import fastifyStatic from '@fastify/static';
import { chromium } from '@playwright/test';
import Fastify from 'fastify';
import { join, resolve } from 'node:path';
import { makeLibrary } from '@/formats/record/files';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { launchOptions } from '../../browser/support/chromium';
import { importText } from '../../browser/support/library';
import { DESKTOP } from '../../browser/support/page';
import { fire, layoutOf, shipsOf, soloGame } from '../../support/games';
import { fieldWith, mineRecordOf, play } from '../../support/minefields';
import { recordOf } from '../../support/records';

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The median of several measurements, taken one after another. */
export async function medianOf(count, measure) {
  const values = [];
  for (const round of range(count)) values.push(await measure(round));
  return median(values);
}

/** BESIDE names the `dist/page` of another build to compare with, such as the last release's. */
const { BESIDE } = process.env;

export const BUILD_FOLDERS = BESIDE ? ['./', './beside/'] : ['./'];

/** Serves the build, and hands `run` a way to open a page with a fresh profile and these games saved. */
export async function inChromium(run) {
  const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, {
    root: join(__dirname, '../../../dist/page'),
  });
  if (BESIDE)
    host.register(fastifyStatic, { root: resolve(BESIDE), prefix: '/beside/', decorateReply: false });
  const baseURL = `${await host.listen({ host: '127.0.0.1', port: 0 })}/`;
  const browser = await chromium.launch(launchOptions);
  try {
    await run(async (games = [], viewport = DESKTOP) => {
      const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
      if (games.length === 0) return page;
      await page.goto('#/games');
      await importText(page, makeLibrary(games));
      await page.getByText(/games? added/).waitFor({ timeout: 600_000 });
      return page;
    });
  } finally {
    await browser.close();
    await host.close();
  }
}

/**
 * Milliseconds from an event at the very start of a frame until that frame is painted. The action is a
 * string, since the helpers that tsx adds to a function do not exist in the page.
 */
export const timed = (page, action) =>
  page.evaluate(`new Promise((resolve, reject) => requestAnimationFrame(async () => {
    const shown = () => document.querySelector('[role="status"]').textContent;
    const before = shown();
    const start = performance.now();
    ${action};
    await null;
    if (shown() === before) reject(new Error('The page had not changed by the end of the frame.'));
    scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' });
  }))`);

export const clickCell = (name) => `document.querySelector('[aria-label^="${name},"]').click()`;

export const scrubTo = (step) => `
  const slider = document.querySelector('[type="range"]');
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, ${step});
  slider.dispatchEvent(new Event('input', { bubbles: true }))`;

export const HUGE = { ...CLASSIC, width: 100, height: 100, ships: shipsOf(1) };

/** A solo game on 100×100, fired row by row from the given cell. The last cell of all wins it. */
export function hugeGame(shots, changes = {}, firstCell = 0) {
  const game = soloGame(HUGE, layoutOf('CV100h'));
  for (const shot of range(shots)) fire(game, cellName(HUGE, firstCell + shot));
  return recordOf(game, changes);
}

/** Every other row is mined, so each of 5,000 flags and 5,000 openings is a move. The last one wins. */
export function longMinefield(moves) {
  const isMine = (cell) => Math.floor(cell / 100) % 2 === 0;
  const mines = range(10_000).filter(isMine);
  const game = fieldWith(100, 100, ...mines.map((cell) => cellName(HUGE, cell)));
  return mineRecordOf(
    play(game, ...range(moves).map((cell) => `${isMine(cell) ? 'flag' : 'open'} ${cellName(HUGE, cell)}`)),
  );
}
