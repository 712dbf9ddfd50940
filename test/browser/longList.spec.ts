import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import { cell, DESKTOP, slider, test } from './support/page';

/** To within a pixel, since a list scrolls by whole ones. */
const WHOLE = { ratio: 31 / 32 };

test('the shot list draws only the rows near its view, and keeps the current one in view and reachable', async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  await page.goto('#/solo/sample');
  const misses = [...'ABCDEFGHIJ']
    .flatMap((column) => [5, 6, 7, 8, 9, 10].map((row) => `${column}${row}`))
    .filter((name) => !SAMPLE_CELLS.includes(name));
  for (const name of misses) await cell(page, name).press('Enter');

  const rows = page.locator('li[aria-posinset]');
  const current = rows.filter({ has: page.locator('[aria-current="step"]') });
  await expect(current).toHaveAttribute('aria-posinset', `${misses.length}`);
  await expect(current).toBeInViewport(WHOLE);
  expect(await rows.count()).toBeLessThan(misses.length);

  await slider(page).fill('2');
  await expect(current).toHaveAttribute('aria-posinset', '2');
  await expect(current).toBeInViewport(WHOLE);

  await current.evaluate((row) => row.closest('div').scrollTo(0, 1e6));
  await expect(rows.last()).toHaveAttribute('aria-posinset', `${misses.length}`);
  await current.getByRole('button').press('ArrowDown');
  await expect(current).toHaveAttribute('aria-posinset', '3');
  await expect(current.getByRole('button')).toBeFocused();
  await expect(current).toBeInViewport(WHOLE);
});
