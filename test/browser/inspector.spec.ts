import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import { button, cell, DESKTOP, expectAccessible, openInspector, PHONE, slider, test } from './support/page';

const actions = (page) => page.getByRole('list', { name: 'Actions' }).getByRole('listitem');

for (const [name, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${name}, a what-if is played by keyboard under the server's policy`, async ({ page }) => {
    const [complaints, fetched] = [[], []];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('request', (request) => /\/inspector\./.test(request.url()) && fetched.push(request.url()));
    await page.setViewportSize(viewport);
    await page.goto('#/solo/sample');
    for (const target of SAMPLE_CELLS) await cell(page, target).click();
    expect(fetched).toEqual([]);

    if (viewport === PHONE) {
      await button(page, 'Options').press('Enter');
      // Enter twice in a row, with no key between, is taken for a slip.
      await page.keyboard.press('Tab');
    }
    await button(page, 'Inspector').press('Enter');
    await expect(page.locator('#inspector')).toBeFocused();
    await expect(actions(page)).toHaveCount(18);
    await actions(page).last().getByRole('button').press('ArrowUp');
    await expect(slider(page)).toHaveValue('16');
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    await expect(page.getByText('The real game is unchanged')).toBeVisible();
    await page.keyboard.press('End');
    await expect(cell(page, 'B1')).toHaveAccessibleName(/^B1, hit/);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await page.keyboard.press('Escape');
    await expect(button(page, viewport === PHONE ? 'Options' : 'Inspector')).toBeFocused();
    await expect(cell(page, 'B1')).toHaveAccessibleName(/^B1, sunk/);
    expect(complaints).toEqual([]);
  });
}

test('on a small phone, a minefield has the inspector too, and it leads to the tour', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/minesweeper?width=9&height=9&mines=30');
  await cell(page, 'A1', 'Minefield').click();
  await openInspector(page);
  await expect(actions(page).last()).toContainText('minefield/movePlayed A1');
  const [tour] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'How it works' }).click(),
  ]);
  await expect(tour.getByRole('heading', { level: 1 })).toHaveText('A tour of the Redux');
  await expect(tour.locator('pre').first()).toContainText('shotFired');
});
