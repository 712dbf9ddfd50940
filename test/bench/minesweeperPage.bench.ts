import { makeMbf } from '@/formats/minefield';
import { range } from '@/lib/lists';
import { layoutOf } from '@/rules/minesweeper/layout';
import { chooseFile } from '../browser/support/minefield';
import { clickCell, inChromium, longMinefield, medianOf, scrubTo, timed } from './support/page';

/** 9,000 cells open from A1. The last ten rows are walled off. */
const FLOOD_RULES = { width: 100, height: 100, mines: 100 };
const FLOOD = makeMbf(
  FLOOD_RULES,
  layoutOf(
    FLOOD_RULES,
    range(100).map((column) => 9000 + column),
  ),
);

async function report(name, count, measure) {
  console.log(`${name}: median ${(await medianOf(count, measure)).toFixed(1)} ms of ${count}`);
}

void inChromium(async (open) => {
  const record = longMinefield(9999);
  const page = await open([record]);

  await report('A flood of 9,000 cells, painted (target under 100 ms)', 7, async () => {
    await page.goto('#/minesweeper');
    await page.getByText('From a file', { exact: true }).waitFor();
    await chooseFile(page, 'flood.mbf', FLOOD);
    await page.getByRole('button', { name: /^Zoom in/ }).waitFor();
    const time = await timed(page, clickCell('A1'));
    await page.getByRole('status').getByText('A1 opened 9,000 cells').waitFor();
    return time;
  });

  await page.goto(`#/game/${record.id}`);
  await page.locator('[type="range"][max="9999"]').waitFor();
  for (const from of [105, 9905]) {
    await timed(page, scrubTo(from));
    await report(`A scrub step near move ${from - 5}`, 15, (round) => timed(page, scrubTo(from + round + 1)));
  }
  await report('A jump across 10,000 moves', 9, (round) => timed(page, scrubTo(round % 2 ? 9998 : 1)));
});
