import { expect } from '@playwright/test';
import { button, cell, grid, PHONE, slider, test } from './support/page';

/** Two presses on one spot, the second once the first has changed the screen. */
async function doubleClick(page, target, changed) {
  await target.hover();
  await page.mouse.down();
  await page.mouse.up();
  await changed.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test.use({ viewport: PHONE });

test('the second half of a double click does not land on the next screen', async ({ page }) => {
  await page.goto('#/', { waitUntil: 'networkidle' });
  await doubleClick(page, button(page, 'Play'), grid(page));
  await expect(slider(page)).toHaveValue('0');

  await button(page, 'Options').click();
  await doubleClick(page, button(page, 'Resign'), button(page, 'Yes, resign'));
  await expect(button(page, 'Resign')).toBeVisible();
});

test('two players can go from turn to turn with Enter alone', async ({ page }) => {
  await page.goto('#/hotseat', { waitUntil: 'networkidle' });
  await button(page, 'Start').press('Enter');
  await button(page, 'I’m ready').press('Enter');
  await button(page, 'Start').press('Enter');
  await button(page, 'I’m ready').press('Enter');
  await expect(cell(page, 'A1')).toBeFocused();

  await page.getByLabel('Type a target').fill('B2');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Pass the device')).toBeFocused();
});

test('a shot by key on the board leads on to Pass the device', async ({ page }) => {
  await page.goto('#/hotseat', { waitUntil: 'networkidle' });
  for (const name of ['Start', 'I’m ready', 'Start', 'I’m ready']) await button(page, name).press('Enter');
  await cell(page, 'A1').press('Enter');
  await expect(button(page, 'Pass the device')).toBeFocused();
});
