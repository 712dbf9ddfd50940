import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import { exposeStore } from './support/inspect';
import {
  button,
  cell,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  grid,
  labelsOf,
  PHONE,
  SIDEWAYS,
  slider,
  test,
} from './support/page';

const GAME = ['J10', 'J1', 'A10', ...SAMPLE_CELLS];

for (const viewport of [PHONE, DESKTOP]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: viewport === PHONE });

    test('the sample game is played to the end and replayed', async ({ page }) => {
      await page.goto('#/solo/sample');
      await expect(grid(page)).toBeVisible();
      const status = page.getByRole('status');
      async function moment() {
        return [await status.innerText(), await labelsOf(page)];
      }

      const moments = [await moment()];
      for (const name of GAME) {
        await cell(page, name)[viewport === PHONE ? 'tap' : 'click']();
        moments.push(await moment());
      }
      await expect(status).toContainText('You won in 20 shots!');
      await expectNoScrolling(page);
      await expectAccessible(page);

      if (viewport === PHONE) await button(page, 'Replay buttons').click();
      await button(page, 'First shot').click();
      for (const [step, expected] of moments.entries()) {
        await expect(slider(page)).toHaveValue(String(step));
        expect(await moment()).toEqual(expected);
        await page.keyboard.press('ArrowRight');
      }

      await button(page, 'Autoplay').click();
      await expect(button(page, 'Pause')).toBeVisible();
      await expect(slider(page)).not.toHaveValue(/^(0|20)$/);
    });

    test('the home page and the options are accessible', async ({ page }) => {
      await page.goto('#/');
      await expect(button(page, 'Play the computer')).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await button(page, 'Options').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
    });
  });
}

for (const [viewport, leastCell] of [
  [PHONE, 28],
  [SIDEWAYS, 24],
] as const) {
  test(`the board, the status and the scrubber fit ${viewport.width}×${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('#/solo/sample');
    for (const part of [
      cell(page, 'A1'),
      cell(page, 'J10'),
      page.getByRole('status'),
      slider(page),
      button(page, 'Replay buttons'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect((await cell(page, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(leastCell);
    await expectNoScrolling(page);
  });
}

test('a whole game is played by keyboard alone', async ({ page }) => {
  await page.goto('#/solo/sample');
  await expect(grid(page)).toBeVisible();
  while ((await page.evaluate(() => document.activeElement.role)) !== 'gridcell')
    await page.keyboard.press('Tab');
  for (const name of SAMPLE_CELLS) {
    const keys = [
      'Control+Home',
      ...Array(name.charCodeAt(0) - 65).fill('ArrowRight'),
      ...Array(Number(name.slice(1)) - 1).fill('ArrowDown'),
    ];
    for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('status')).toContainText(`at ${name}`);
  }
  await expect(page.getByRole('status')).toContainText('You won in 17 shots!');
});

test('the page is the same whichever fleet is hidden', async ({ page }) => {
  const pages = [];
  for (const route of ['#/solo/sample', '#/solo']) {
    await page.goto('about:blank');
    await page.goto(route);
    await expect(cell(page, 'J10')).toBeVisible();
    pages.push(await page.locator('main').innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);
});

test('the build works from a sub-path, and asks nothing of other hosts', async ({ page, baseURL }) => {
  const strays = [];
  const folder = `${baseURL}some/sub/path/`;
  await page.context().route('**/*', (route) => {
    const url = route.request().url();
    if (url.startsWith(folder))
      return route.fulfill({ path: `dist/page/${url.slice(folder.length) || 'index.html'}` });
    strays.push(url);
    return route.abort();
  });
  await page.goto(`${folder}#/versus?level=captain`);
  await button(page, 'Start').click();
  await cell(page, 'A1').click();
  await expect(page.getByRole('status')).toContainText('Captain fired');
  expect(strays).toEqual([]);
});

test('the production build connects to DevTools', async ({ page }) => {
  await exposeStore(page);
  await page.goto('#/solo/sample');
  await cell(page, 'A1').click();
  const { maxAge, state } = await page.evaluate(() => ({
    maxAge: window.inspected.options.maxAge,
    state: window.inspected.store.getState(),
  }));
  expect(maxAge).toBeGreaterThanOrEqual(1000);
  expect(state).toMatchObject({
    board: { mode: 'solo' },
    fleet: {},
    shots: [{ cell: 'A1', outcome: 'hit' }],
    replay: { cursor: null },
  });
});
