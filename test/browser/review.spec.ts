import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import { button, cell, DESKTOP, expectAccessible, PHONE, slider, test } from './support/page';

async function playSample(page) {
  await page.goto('#/solo/sample');
  for (const name of ['J10', 'E5', ...SAMPLE_CELLS]) await cell(page, name).click();
}

for (const viewport of [PHONE, DESKTOP]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test('a finished game is reviewed by the worker', async ({ page }) => {
      await playSample(page);
      await button(page, 'Review').click();
      await expect(page.getByRole('group', { name: 'Shots to learn from' })).toBeVisible();
      await slider(page).fill('0');
      await expect(page.getByRole('status')).toContainText('Edges and corners');
      await expect(cell(page, 'E5')).toHaveAttribute('aria-label', /unknown, 21%/);
      for (const part of [cell(page, 'A1'), cell(page, 'J10'), slider(page), button(page, 'Next')])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await page.getByRole('switch', { name: 'Numbers' }).check();
      await expect(cell(page, 'E5')).toHaveText('21');
      await button(page, 'Show the sum').click();
      await expect(page.getByText(/fleet lasts about \d+ shots/)).toBeVisible({ timeout: 60_000 });
      await expectAccessible(page);
      const label = await page.getByText('Fewer shots', { exact: true }).boundingBox();
      const pin = await page.getByRole('button', { name: /^1: go to / }).boundingBox();
      expect(label.y + label.height).toBeLessThanOrEqual(pin.y);

      await button(page, 'Find a better shot').click();
      await cell(page, 'E5').click();
      await expect(page.getByRole('status')).toContainText('Yes! E5');

      const graph = page.getByRole('img', { name: /^Your likely score/ });
      const { width, height } = await graph.boundingBox();
      await graph.click({ position: { x: (9 / 19) * width, y: height - 5 } });
      await expect(slider(page)).toHaveValue('9');
      await expect(page).toHaveURL(/review=0&step=9$/);
      await page.reload();
      await expect(slider(page)).toHaveValue('9');

      await button(page, 'Try again from here').click();
      await expect(page.getByRole('link', { name: /back to the review/ })).toBeVisible();
      await page.goBack();
      await expect(page.getByRole('img', { name: /^Your likely score/ })).toBeVisible();
      await expect(slider(page)).toHaveValue('9');

      await page.goBack();
      await expect(page.getByRole('status')).toContainText('You won in 19 shots!');
    });

    test('practice is played by keyboard, and survives a reload', async ({ page }) => {
      await page.goto('#/practice');
      await cell(page, 'A1').press('Enter');
      await expect(page.getByRole('status')).toContainText('Only the destroyer is left');
      await page.reload();
      await button(page, 'See the answer').click();
      await expect(page.getByRole('status')).toContainText('The answer is');
      for (const part of [cell(page, 'F6'), button(page, 'Next')])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });

    test('the analysis board opens and saves a position', async ({ page }) => {
      const position = {
        width: 4,
        height: 1,
        touching: true,
        ships: [{ name: 'punt', size: 2 }],
        shots: [{ at: 'A1', result: 'miss' }],
      };
      const open = (text) =>
        page
          .locator('input[type="file"]')
          .setInputFiles({ name: 'paper.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await page.goto('#/analysis');
      await expect(page.getByRole('status')).toContainText('30,093,975,536 ways');
      await page.getByLabel('Costs', { exact: true }).click();
      await expect(cell(page, 'A1')).toHaveAttribute('aria-label', /costs 0\.\d\d/);
      await expectAccessible(page);

      await open(JSON.stringify(position));
      await expect(page.getByRole('status')).toContainText('Fire at C1: 100%');
      await open('{"width": 4');
      await expect(page.getByRole('alert')).toContainText('paper.json: Line 1: This is not valid JSON');
      await button(page, 'Hit').click();
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
      const saved = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
      expect(saved).toMatchObject({ ...position, shots: [...position.shots, { at: 'C1', result: 'hit' }] });
    });
  });
}

test('a worker that dies is restarted', async ({ page }) => {
  await page.goto('#/solo/sample');
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText('Try ');
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await cell(page, 'A1').click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText(/Hit at A1.*Try [A-J]\d/);
});

test('odds past the budget are called an estimate', async ({ page }) => {
  await page.goto('#/solo?rules=russian');
  await button(page, 'Hint').click();
  await expect(page.getByRole('status')).toContainText(/about \d+% chance/);
});
