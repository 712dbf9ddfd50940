import { expect } from '@playwright/test';
import { button, expectAccessible, PHONE, test, withSettings } from './support/page';

test.use({ viewport: PHONE });

test('the campaign leads from the home page through a game to naming the habit', async ({ page }) => {
  await withSettings(page, { pace: 'instant' });
  await page.goto('/');
  await page.getByRole('link', { name: /^Next: the Deckhand/ }).click();
  const first = page.getByRole('list', { name: 'Opponents' }).getByRole('listitem').first();
  await expect(first).toContainText('The Deckhand');
  await expectAccessible(page);

  await button(page, 'Play').click();
  await button(page, 'Start').click();
  const unknown = page.getByRole('grid', { name: 'Enemy waters' }).getByRole('gridcell', { name: /unknown/ });
  // A button after a win, and a link after a loss.
  const onward = page.getByText('Name the habit');
  await expect(async () => {
    if (!(await onward.isVisible())) await unknown.first().press('Enter', { timeout: 1000 });
    await expect(onward).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });

  await onward.click();
  await page.getByRole('radio', { name: 'Every ship lies flat' }).check();
  await expectAccessible(page);
  await button(page, 'That’s my guess').dblclick();
  await expect(page.getByRole('status')).toHaveText('You found it! Every ship lies flat.');
  await page.goto('/#/campaign');
  await page.reload();
  await expect(first).toContainText('You found it!');
});
