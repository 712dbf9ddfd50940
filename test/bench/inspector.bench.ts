import { range, sum } from '@/lib/lists';
import { hugeGame, inChromium, longMinefield, scrubTo, timed } from './support/page';

/** Playwright's own search by role would be the longest task on a large board. */
const press = (page, label) => page.evaluate(`document.querySelector('[aria-label^="${label}"]').click()`);

/** The main thread's own time, which other programs on the machine do not stretch. */
async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const times = traceEvents
    .filter(({ name, tid, tdur }) => name === 'RunTask' && tdur && mainThreads.includes(tid))
    .map(({ tdur }) => tdur / 1000);
  const total = sum(times);
  return `${total.toFixed(0)} ms of CPU, longest task ${Math.max(...times).toFixed(0)} ms (target under 50)`;
}

void inChromium(async (open) => {
  for (const record of [hugeGame(10_000), longMinefield(10_000)]) {
    const page = await open([record]);
    const report = async (name, work) =>
      console.log(`${record.kind}, ${name}: ${await tasksDuring(page, work)}`);
    await page.goto(`#/game/${record.id}`);
    await page.locator('[type="range"][max="10000"]').waitFor();
    await page.waitForTimeout(3000);

    await report('opening the inspector on 10,000 moves', async () => {
      await press(page, 'Inspector');
      await page.locator('[role="tabpanel"] ins').waitFor();
    });
    await report('ten steps back', async () => {
      for (const back of range(10)) await timed(page, scrubTo(9999 - back));
    });
    await timed(page, scrubTo(1));
    await report('skipping the first move', async () => {
      await press(page, 'Skip action 1 ');
      await page.locator('[type="range"][max="9999"]').waitFor({ timeout: 600_000 });
    });
    await page.close();
  }
});
