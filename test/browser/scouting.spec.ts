import { expect } from '@playwright/test';
import { makeLibrary } from '@/formats/record/files';
import { hidingOnEdges, versus } from '../support/hiders';
import { importText, listedGames } from './support/library';
import { button, expectAccessible, expectNoScrolling, grid, PHONE, SIDEWAYS, test } from './support/page';

test.use({ viewport: PHONE });

test('Scouting finds my habit, and placing warns of it without moving the board', async ({ page }) => {
  await page.goto('#/games');
  await importText(page, makeLibrary(hidingOnEdges(versus, 0)));
  await expect(listedGames(page)).toHaveCount(5);
  await page.goto('#/scouting');
  await page.getByRole('link', { name: 'Where I hide' }).click();
  await expect(page.getByText('Along the edges.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('#/versus?level=admiral');
  await page.getByRole('switch', { name: 'Show where it expects me' }).check();
  await expect(page.getByText('The Admiral remembers.')).toBeVisible();
  await button(page, 'Clear').click();
  const before = await grid(page, 'Your fleet').boundingBox();
  for (const cell of ['A1', 'F1', 'A10', 'E10', 'I10'])
    await page.locator(`[aria-label^="${cell},"]`).press('Enter');
  await expect(page.getByText('Along the edges again')).toBeVisible();
  expect(await grid(page, 'Your fleet').boundingBox()).toEqual(before);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await button(page, 'Hide them for me').click();
  await expect(page.getByText('It knows where you hid your last 5 fleets.')).toBeVisible();
  await page.setViewportSize(SIDEWAYS);
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 0.99 });
});
