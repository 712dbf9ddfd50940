import { expect } from '@playwright/test';
import { makeLibrary } from '@/formats/record/files';
import { range } from '@/lib/lists';
import { idOf, soloRecord } from '../support/records';
import { expectShots, fireAt, importText, listedGames, rowAction } from './support/library';
import { button, expectAccessible, PHONE, test } from './support/page';

const dialogs = (page) => page.locator('dialog');

async function openOptions(page) {
  await button(page, 'Options').click();
  await expect(dialogs(page)).toHaveCount(1);
}

async function travel(page, way, address, dialogCount = 0) {
  await page.evaluate((delta) => history.go(delta), way === 'back' ? -1 : 1);
  await expect(dialogs(page)).toHaveCount(dialogCount);
  await expect(page).toHaveURL(address);
}

test.beforeEach(async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/analysis');
  await page.goto('#/games');
});

test('Back closes a dialog, and only then leaves the page', async ({ page }) => {
  await openOptions(page);
  await travel(page, 'back', /games$/);
  await expect(button(page, 'Options')).toBeFocused();
  await travel(page, 'back', /analysis$/);
});

for (const [what, leave] of Object.entries({
  'its button': (page) => button(page, 'Close').click(),
  Escape: (page) => page.keyboard.press('Escape'),
  'a reload': (page) => page.reload(),
  'a link to the same page': (page) => dialogs(page).getByRole('link', { name: 'Games' }).click(),
})) {
  test(`a dialog closed by ${what} costs no extra Back`, async ({ page }) => {
    for (let time = 0; time < 2; time++) {
      await openOptions(page);
      await leave(page);
      await expect(page.getByText('No games yet')).toBeVisible();
      await expect(dialogs(page)).toHaveCount(0);
    }
    await travel(page, 'back', /analysis$/);
  });
}

test('a link in a dialog leaves one step for Back and Forward', async ({ page }) => {
  await openOptions(page);
  await dialogs(page).getByRole('link', { name: 'Minesweeper' }).click();
  await expect(page).toHaveURL(/minesweeper$/);
  await travel(page, 'back', /games$/);
  await travel(page, 'back', /analysis$/);
  await travel(page, 'forward', /games$/);
  await travel(page, 'forward', /minesweeper$/);
});

test('Back closes a dialog over the page as it now is', async ({ page }) => {
  await openOptions(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Statistics').click();
  await openOptions(page);
  await travel(page, 'back', /statistics$/);
});

test('Back closes the top dialog first, and the game stays as it was', async ({ page }) => {
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1']);
  const game = page.url();
  await openOptions(page);
  await button(page, 'Export').click();
  await expect(dialogs(page)).toHaveCount(2);
  await travel(page, 'back', game, 1);
  await page.waitForFunction(() => history.state.twin.isUpper);
  await travel(page, 'back', game);
  await expectShots(page, 1);
  await travel(page, 'back', /games$/);
});

test('the list of games keeps its place after Back and a reload, but not on a new visit', async ({
  page,
}) => {
  await importText(page, makeLibrary(range(40).map((number) => soloRecord(['A1'], { id: idOf(number) }))));
  await rowAction(page, 'Delete');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Close this message').click();
  await button(page, 'Show more').click();
  const link = listedGames(page).nth(24).getByRole('link');
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  const expectPlace = () => expect.poll(async () => (await link.boundingBox()).y).toBeCloseTo(y, -0.5);

  await link.click();
  await expectShots(page, 1);
  await page.goBack();
  await expect(link).toBeFocused();
  await expectPlace();
  await page.reload();
  await expectPlace();

  await page.goto('#/analysis');
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goto('#/games');
  await expect(listedGames(page)).toHaveCount(15);
});

test('a page that is still loading offers no menu, which would vanish with it', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/practice.*', async (request) => held.then(() => request.continue()));
  await page.goto('#/practice');
  await expect(button(page, 'Options')).toBeDisabled();
  release();
  await openOptions(page);
});
