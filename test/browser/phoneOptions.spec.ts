import { expect } from '@playwright/test';
import { button, cell, expectNoScrolling, PHONE, test, withSettings } from './support/page';

test.use({ viewport: PHONE, hasTouch: true });

test('a phone keeps the inspector and typed placement under Options', async ({ page }) => {
  const field = page.getByLabel('Type a placement');
  await page.goto('#/versus/sample');
  await button(page, 'Start').waitFor();
  await expect(field.or(button(page, 'Inspector'))).toHaveCount(0);

  await button(page, 'Options').tap();
  await expect(button(page, 'Inspector')).toBeVisible();
  await button(page, 'Type where ships go').tap();
  await expect(field).toBeFocused();
  await field.fill('destroyer v A5');
  await page.keyboard.press('Enter');
  await expect(cell(page, 'A6', 'Your fleet')).toHaveAccessibleName(/ship destroyer/);
});

test('with a keyboard, typing a ship’s name brings the field', async ({ page }) => {
  await page.goto('#/versus/sample');
  await button(page, 'Start').waitFor();
  await page.keyboard.type('destroyer v A5');
  await expect(page.getByLabel('Type a placement')).toHaveValue('destroyer v A5');
});

test('a lost duel fits the smallest phone', async ({ page }) => {
  await withSettings(page, { pace: 'instant' });
  await page.goto('#/versus/sample');
  await button(page, 'Start').tap();
  await cell(page, 'A1').tap();
  await button(page, 'Options').tap();
  await button(page, 'Give up').tap();
  await button(page, 'Yes, give up').tap();
  await expect(page.getByRole('region', { name: 'Result' })).toHaveAttribute('aria-busy', 'false');
  await expectNoScrolling(page);
});
