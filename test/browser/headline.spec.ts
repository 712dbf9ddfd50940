import { expect } from '@playwright/test';
import { chooseFile } from './support/minefield';
import { test } from './support/page';

test.use({ viewport: { width: 1280, height: 800 } });

test('a long headline beside a minefield is shown whole', async ({ page }) => {
  await page.goto('#/minesweeper');
  await chooseFile(page, 'position.mine', '4x4x3\nHHHH\n182H\n01FH\n01HH\n');
  const headline = page.getByRole('heading', { name: 'This position is impossible' });
  expect(await headline.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
