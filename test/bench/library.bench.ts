import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { listedGames } from '../browser/support/library';
import { cell } from '../browser/support/page';
import { SAMPLE_CELLS } from '../support/games';
import { idOf, soloRecord } from '../support/records';
import { HUGE, hugeGame, inChromium, median } from './support/page';

const TARGETS = range(9).map((column) => cellName(HUGE, column));

/** The main thread's CPU time for one more shot, from the click until it is saved and drawn. */
async function shotCost(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.goto(`#/game/${idOf(1)}`);
  const costs = [];
  for (const name of TARGETS) {
    await page.getByRole('grid').evaluate((board) => board.parentElement.parentElement.scrollTo(0, 0));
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

async function listingTime(page) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    await page.goto('#/');
    await page.getByRole('link', { name: /^Daily/ }).waitFor();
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

void inChromium(async (open) => {
  for (const shots of [100, 9980]) {
    const page = await open([hugeGame(shots, {}, TARGETS.length)]);
    console.log(
      `Shot ${shots} on 100×100, fired and saved: ${(await shotCost(page)).toFixed(1)} ms of CPU (target: under 50)`,
    );
    await page.close();
  }
  for (const count of [30, 3000]) {
    const page = await open(
      range(count).map((number) => soloRecord(SAMPLE_CELLS.slice(1), { id: idOf(number) })),
    );
    console.log(
      `The latest 15 of ${count} games on screen: ${(await listingTime(page)).toFixed(0)} ms (target: about the same for both)`,
    );
    await page.close();
  }
});
