// Times the built page in Chromium, from the event to the frame after it. Run `npm run build` first.
import { chromium } from '@playwright/test';
import { makeMbf } from '../../src/formats/minefield/mbf';
import { makeRecord } from '../../src/formats/record/makeRecord';
import { cellName } from '../../src/lib/coordinates';
import { range } from '../../src/lib/lists';
import { layoutOf } from '../../src/rules/minesweeper/layout';
import { launchOptions } from '../browser/support/chromium';
import { chooseFile } from '../browser/support/minefield';
import { fieldWith, mineRecordOf, play } from '../support/minefields';

/** Nothing listens here: the browser's requests are answered from `dist`. */
const ORIGIN = 'http://127.0.0.1:8439';

/** 9,000 cells open from A1. The last ten rows are walled off. */
const FLOOD_RULES = { width: 100, height: 100, mines: 100 };
const FLOOD = makeMbf(
  FLOOD_RULES,
  layoutOf(
    FLOOD_RULES,
    range(100).map((column) => 9000 + column),
  ),
);

/** Every other row is mined, so each of 5,000 flags and 5,000 openings is a move. */
function longGame() {
  const size = { width: 100, height: 100 };
  const isMine = (cell) => Math.floor(cell / 100) % 2 === 0;
  const game = fieldWith(100, 100, ...layoutOf(size, range(10_000).filter(isMine)));
  return play(
    game,
    ...range(9999).map((cell) => `${isMine(cell) ? 'flag' : 'open'} ${cellName(size, cell)}`),
  );
}

// A string, since the helpers that tsx adds to a function do not exist in the page.
const timed = (page, action) =>
  page.evaluate(`(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    ${action};
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  })()`);

const scrubTo = (step) => `
  const slider = document.querySelector('[type="range"]');
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, ${step});
  slider.dispatchEvent(new Event('input', { bubbles: true }))`;

async function report(name, count, measure) {
  const times = [];
  for (const round of range(count)) times.push(await measure(round));
  console.log(`${name}: median ${times.sort((a, b) => a - b)[count >> 1].toFixed(1)} ms of ${count}`);
}

async function main() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 1440, height: 1024 }, serviceWorkers: 'block' });
  await page.context().route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: `dist/page${pathname === '/' ? '/index.html' : pathname}` });
  });

  await report('A flood of 9,000 cells, painted (target under 100 ms)', 7, async () => {
    await page.goto(`${ORIGIN}/#/minesweeper`);
    await chooseFile(page, 'flood.mbf', FLOOD);
    await page.getByRole('grid').waitFor();
    const time = await timed(page, `document.querySelector('[role="gridcell"]').click()`);
    await page.getByRole('status').getByText('A1 opened 9000 cells').waitFor();
    return time;
  });

  const record = mineRecordOf(longGame());
  await page.goto(`${ORIGIN}/#/games`);
  await chooseFile(page, 'long.json', makeRecord(record));
  await page.getByText('100×100 with 5000 mines').first().waitFor();
  await page.goto(`${ORIGIN}/#/game/${record.id}`);
  await page.getByRole('grid').waitFor();
  for (const from of [105, 9905]) {
    await timed(page, scrubTo(from));
    await report(`A scrub step near move ${from - 5}`, 15, (round) => timed(page, scrubTo(from + round + 1)));
  }
  await report('A jump across 10,000 moves', 9, (round) => timed(page, scrubTo(round % 2 ? 9998 : 1)));
  await browser.close();
}

void main();
