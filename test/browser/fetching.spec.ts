// With no service worker, as over plain HTTP, each part of the page is fetched when it is first shown.
import { expect } from '@playwright/test';
import { button, cell, expectAccessible, test } from './support/page';

test('a dialog that cannot be fetched leaves the game playable, and opens once it can', async ({ page }) => {
  await page.route('**/assets/dialogs.*', (request) => request.abort());
  await page.goto('#/solo/sample');
  await cell(page, 'A1').waitFor();
  await button(page, 'Options').click();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await cell(page, 'A1').click();
  await expect(page.getByRole('status')).toContainText('Hit at A1');
  await expectAccessible(page);

  await page.unroute('**/assets/dialogs.*');
  await button(page, 'Options').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Options').click();
  await expect(page.getByRole('dialog').getByLabel('Team name')).toBeVisible();
});

test('an address typed without its # opens that screen', async ({ page }) => {
  await page.goto('games?statistics');
  await expect(page.getByText('No such game is finished yet')).toBeVisible();
  await page.goto('solo/sample');
  await expect(cell(page, 'A1')).toBeVisible();
});
