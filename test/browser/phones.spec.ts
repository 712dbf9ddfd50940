import { expect } from '@playwright/test';
import { Linter } from 'eslint';
import { button, cell, expectAccessible, PHONE, test, tile, withSettings } from './support/page';

test.use({ viewport: PHONE });

test('a browser that is too old gets a sentence, under the server’s policy', async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  const response = await page.goto('#/solo/sample');
  expect(response.headers()['content-security-policy']).toContain('script-src');
  await expect(page.locator('body')).toHaveText(/^This browser is too old.*Safari 15\.4.*newer\.$/, {
    useInnerText: true,
  });
  const script = await page.locator('script:not([src])').textContent();
  expect(
    new Linter({ configType: 'flat' }).verify(script, {
      languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    }),
  ).toEqual([]);
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('a browser that is too old gets its sentence translated', async ({ page }) => {
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.goto('#/');
    await expect(page.getByRole('alert')).toHaveText(/^Este navegador es demasiado antiguo/);
  });
});

for (const language of ['es', 'ru', 'zh-Hans', 'ar']) {
  test(`a large minefield’s buttons fit beside the scrubber in ${language}`, async ({ page }) => {
    await withSettings(page, { language });
    await page.goto('#/minesweeper?level=expert');
    await page.getByRole('gridcell').nth(40).click();
    await expect(page.getByRole('slider')).toHaveValue('1');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
}

for (const route of ['#/', '#/rules', '#/solo/sample', '#/profile', '#/match']) {
  test(`iOS has no cause to zoom in on a field, or to grey out a file, at ${route}`, async ({ page }) => {
    await page.goto(route);
    if (route === '#/') await tile(page, 'Rules and names').click();
    if (route === '#/solo/sample') await button(page, 'Keyboard').click();
    const fields = page.locator(
      'input:not([type="radio"], [type="checkbox"], [type="range"], [type="file"]), select, textarea',
    );
    await fields.first().waitFor({ state: 'attached' });
    const sizes = await fields.evaluateAll((all) =>
      all.map((each) => parseFloat(getComputedStyle(each).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    await expect(page.locator('[accept]')).toHaveCount(0);
  });
}

test('the picker for minefields offers every file', async ({ page }) => {
  await page.goto('#/minesweeper');
  await expect(page.locator('input[type="file"]')).not.toHaveAttribute('accept');
});

for (const agrees of [true, false]) {
  test(`the first move asks for lasting storage, and the browser ${agrees ? 'agrees' : 'refuses'}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
      navigator.storage.persisted = async () => window.asked > 0 && answer;
    }, agrees);
    const advice = page.getByText('This browser may erase your games');
    await page.goto('#/games');
    await expect(page.getByText('No games yet')).toBeVisible();
    await expect(advice).toHaveCount(0);

    await page.goto('#/solo/sample');
    await expect(page).toHaveURL(/#\/game\//);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    for (const name of ['A1', 'B1']) await cell(page, name).click();
    await page.goto('#/games');
    await expect(page.getByRole('list', { name: 'Latest games' })).toBeVisible();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
    await expect(advice).toHaveCount(agrees ? 0 : 1);
    if (agrees) return;
    await advice.click();
    await expect(page.getByText('stay away for seven days')).toBeVisible();
    await expect(button(page, 'Export all')).toBeVisible();
    await expectAccessible(page);
  });
}
