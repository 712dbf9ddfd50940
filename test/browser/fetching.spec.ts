// With no service worker, as over plain HTTP, the page has only what it fetched while it had a connection.
import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import { button, cell, expectAccessible, grid, test, withSettings } from './support/page';

/** Opens a game, and drops the connection before anything has been asked of the engine. */
async function openAndDisconnect(page, address) {
  const started = page.waitForEvent('worker');
  await page.goto(address);
  await page.getByRole('grid').first().waitFor();
  const worker = await started;
  await worker.evaluate('true');
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
}

async function expectMenuAndShare(page) {
  await button(page, 'Options').click();
  await expect(page.getByRole('heading', { name: 'This game' })).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#\/replay\/./);
  await button(page, 'Close').click();
}

test('a game against the computer is played, shared and reviewed without a connection', async ({ page }) => {
  await withSettings(page, { pace: 'instant' });
  await openAndDisconnect(page, '#/versus/sample?level=captain');
  await button(page, 'Start').click();
  const yourTurnOrEnd = page
    .getByRole('status')
    .getByText(/Your turn/)
    .or(button(page, 'Play again'));
  while (!(await button(page, 'Play again').isVisible())) {
    await grid(page).locator('[aria-label$="unknown"]').first().press('Enter');
    await expect(yourTurnOrEnd).toBeVisible();
  }
  await expectMenuAndShare(page);
  await button(page, 'Review').click();
  await button(page, 'Show the sum').click();
  // This figure comes from a second worker, which starts only now.
  await expect(page.getByText(/fleet lasts about/).first()).toBeAttached({ timeout: 60_000 });
});

test('a minefield is played, shared and reviewed without a connection', async ({ page }) => {
  await openAndDisconnect(page, '#/minesweeper?level=expert');
  while (!(await button(page, 'Share').isVisible())) {
    await page.locator('[role="gridcell"][aria-label$="covered"]').first().press('Enter');
  }
  await expectMenuAndShare(page);
  await button(page, 'Review').click();
  await expect(button(page, 'Leave the review')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('Part of the game did not load')).toBeHidden();
});

test('an inspector that cannot be fetched leaves the game playable', async ({ page }) => {
  await openAndDisconnect(page, '#/solo/sample');
  await button(page, 'Inspector').click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expectAccessible(page);
  for (const name of SAMPLE_CELLS) await cell(page, name).click();
  await expect(button(page, 'Play again')).toBeVisible();
});

test('a screen that cannot be fetched says so, and the home page still works', async ({ page }) => {
  await page.goto('#/');
  await button(page, 'Play the computer').waitFor();
  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Your games' }).click();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.getByRole('link', { name: 'Back to the menu' }).click();
  await expect(button(page, 'Play the computer')).toBeVisible();
});

test('an address typed without its # opens that screen', async ({ page }) => {
  await page.goto('games?statistics');
  await expect(page.getByText('You have not finished a game like this yet')).toBeVisible();
  await page.goto('solo/sample');
  await expect(cell(page, 'A1')).toBeVisible();
});
