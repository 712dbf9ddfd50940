// Saving and listing in Chromium, on the production build: run `npm run build` first.
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { chromium } from '@playwright/test';
import Fastify from 'fastify';
import { makeLibrary } from '../../src/formats/record/libraryFile';
import { cellName } from '../../src/lib/coordinates';
import { range } from '../../src/lib/lists';
import { CLASSIC } from '../../src/rules/battleship/presets';
import { launchOptions } from '../browser/support/chromium';
import { importText, listedGames } from '../browser/support/library';
import { cell } from '../browser/support/page';
import { fire, layoutOf, SAMPLE_CELLS, shipsOf, soloGame } from '../support/games';
import { idOf, recordOf, soloRecord } from '../support/records';

const HUGE = { ...CLASSIC, width: 100, height: 100, ships: shipsOf(1) };
const TARGETS = range(9).map((column) => cellName(HUGE, column));

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function pageWith(browser, baseURL, games) {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.goto('#/games');
  await importText(page, makeLibrary(games));
  await page.getByText(/games? added/).waitFor({ timeout: 600_000 });
  return page;
}

/** The main thread's CPU time for one more shot, from the click until it is saved and drawn. */
async function shotCost(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.goto(`#/game/${idOf(1)}`);
  const costs = [];
  for (const name of TARGETS) {
    const target = await cell(page, name).elementHandle();
    const before = await spent();
    await target.evaluate(async (element) => {
      const saved = new Promise((resolve) => (new BroadcastChannel('hindsight').onmessage = resolve));
      element.click();
      await saved;
    });
    costs.push(1000 * ((await spent()) - before));
  }
  return median(costs);
}

function gameOf(shots) {
  const game = soloGame(HUGE, layoutOf('CV100h'));
  for (const shot of range(shots)) fire(game, cellName(HUGE, TARGETS.length + shot));
  return recordOf(game);
}

async function listingTime(page) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    await page.goto('#/');
    await page.getByRole('link', { name: /Daily puzzle/ }).waitFor();
    times.push(
      await page.evaluate(async () => {
        const start = performance.now();
        location.hash = '#/games';
        while (!document.querySelector('main time')) await new Promise((next) => setTimeout(next));
        return performance.now() - start;
      }),
    );
  }
  if ((await listedGames(page).count()) !== 15) throw new Error('The list does not show 15 games.');
  return median(times);
}

async function main() {
  const host = Fastify().register(fastifyStatic, { root: join(__dirname, '../../dist/page') });
  const baseURL = `${await host.listen({ host: '127.0.0.1', port: 0 })}/`;
  const browser = await chromium.launch(launchOptions);
  try {
    for (const shots of [100, 9980]) {
      const page = await pageWith(browser, baseURL, [gameOf(shots)]);
      console.log(
        `Shot ${shots} on 100×100, fired and saved: ${(await shotCost(page)).toFixed(1)} ms of CPU (target: under 50)`,
      );
      await page.close();
    }
    for (const count of [30, 3000]) {
      const games = range(count).map((number) => soloRecord(SAMPLE_CELLS.slice(1), { id: idOf(number) }));
      const page = await pageWith(browser, baseURL, games);
      console.log(
        `The latest 15 of ${count} games on screen: ${(await listingTime(page)).toFixed(0)} ms (target: about the same for both)`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
    await host.close();
  }
}

void main();
