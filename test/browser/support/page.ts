import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';

export const PHONE = { width: 320, height: 568 };
export const SIDEWAYS = { width: 568, height: 320 };
export const TABLET = { width: 768, height: 1024 };
export const DESKTOP = { width: 1440, height: 1024 };

/** Any uncaught error in the page fails the test. */
export const test = base.extend({
  page: async ({ page }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export const grid = (page, name = 'Enemy waters') => page.getByRole('grid', { name, exact: true });

export const cell = (page, name, gridName?) => grid(page, gridName).locator(`[aria-label^="${name},"]`);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** One of the home page's ways to play, whose name goes on to say what it is. */
export const tile = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

export const slider = (page) => page.getByRole('slider', { name: 'Replay' });

export const labelsOf = (page, gridName?) =>
  grid(page, gridName)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel));

/** Settings and menu choices, as a returning player would have them. Call it before the first `goto`. */
export const withSettings = (page, settings) =>
  page.addInitScript((json) => (localStorage['hindsight.settings'] ??= json), JSON.stringify(settings));

/** Runs axe in both themes, once the route's own screen has loaded. */
export async function expectAccessible(page) {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}

export async function expectNoScrolling(page) {
  const overflow = await page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  expect(overflow).toEqual([0, 0]);
}

/** Its button is in the header, or on a phone under Options. */
export async function openInspector(page) {
  const { width, height } = page.viewportSize();
  if (Math.min(width, height) < 600) await button(page, 'Options').click();
  await button(page, 'Inspector').click();
}
