import { expect } from '@playwright/test';
import { duel, fire } from '../support/games';
import { recordOf } from '../support/records';
import { downloadedBy, expectShots, fireAt, importText, listedGames } from './support/library';
import {
  button,
  cell,
  expectAccessible,
  expectNoScrolling,
  grid,
  labelsOf,
  PHONE,
  test,
  withSettings,
} from './support/page';

const shotsAtMe = (page) => grid(page, 'Your fleet').getByRole('gridcell', { name: /, (miss|hit)/ });

test('a reload in the same instant as a shot keeps that shot', async ({ page }) => {
  await page.goto('#/solo/sample');
  for (const [index, name] of ['A1', 'B1', 'E5'].entries()) {
    await Promise.all([
      page.waitForEvent('load'),
      cell(page, name).evaluate((target: HTMLElement) => {
        target.click();
        location.reload();
      }),
    ]);
    await expectShots(page, index + 1);
  }
  await expect(cell(page, 'B1')).toHaveAccessibleName(/sunk destroyer/);
});

test('a reload keeps a fleet that is being placed, and lets a thinking computer answer', async ({ page }) => {
  await withSettings(page, { pace: 'countdown' });
  await page.goto('#/versus?level=cadet');
  await button(page, 'Random').click();
  const placed = await labelsOf(page, 'Your fleet');
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
  expect(await labelsOf(page, 'Your fleet')).toEqual(placed);

  await button(page, 'Start').click();
  await cell(page, 'C3').click();
  await page.reload();
  await expectShots(page, 2);
  await expect(shotsAtMe(page)).toHaveCount(1);
});

test('two players resume at the hand-over to whoever is next', async ({ page }) => {
  const game = duel();
  fire(game, 'A1');
  await page.goto('#/games');
  await importText(page, JSON.stringify(recordOf(game)));
  await page.getByRole('link', { name: 'Resume' }).click();
  await page.getByRole('main').getByRole('button').click();
  await fireAt(page, ['J10']);
  await page.reload();
  await expect(page.getByRole('heading', { name: /Blue Team/ })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
});

test('a game is listed from its first move, and rewinding does not alter it', async ({ page }) => {
  await page.goto('#/solo');
  await grid(page).waitFor();
  await page.goto('#/solo/sample');
  await expect(page).toHaveURL(/#\/game\//);
  await fireAt(page, ['A1', 'E5', 'F5']);
  await page.getByRole('slider').fill('1');
  await page.goto('#/games');
  await expect(listedGames(page)).toHaveText([/In progress, 3 moves/]);
  await page.reload();
  await page.getByRole('link', { name: 'Resume' }).click();
  await expectShots(page, 3);
});

test('one game stays current in two tabs, even when both fire at once', async ({ page, context }) => {
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1']);
  const other = await context.newPage();
  await other.goto(page.url());
  await fireAt(other, ['B1']);
  await expect(cell(page, 'B1')).toHaveAccessibleName(/sunk/);
  await fireAt(page, ['E5']);
  await expectShots(other, 3);

  // An open transaction holds both saves back, so that neither tab hears of the other's shot in time.
  await page.evaluate(async () => {
    const request = indexedDB.open('hindsight');
    await new Promise((opened) => (request.onsuccess = opened));
    const heads = request.result.transaction('heads', 'readwrite').objectStore('heads');
    const hold = () => !globalThis.released && (heads.count().onsuccess = hold);
    hold();
  });
  await fireAt(page, ['J1']);
  await fireAt(other, ['J10']);
  await page.evaluate(() => (globalThis.released = true));

  await expect(other.getByRole('alert')).toContainText('another tab, which moved first');
  expect(await labelsOf(other)).toEqual(await labelsOf(page));
  await expect(cell(other, 'J1')).toHaveAccessibleName(/miss/);
  await page.goto('#/games');
  await expect(listedGames(page)).toHaveText([/4 moves/, /4 moves/]);
});

test('with storage blocked, play goes on, a notice says so, and Export works', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('#/solo/sample');
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await fireAt(page, ['A1', 'B1']);
  await expectAccessible(page);
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('can see where the hidden ships');
  expect(JSON.parse(await downloadedBy(page, button(page, 'Export anyway'))).moves).toHaveLength(2);
  await page.goto('#/games');
  await expect(page.getByRole('alert')).toContainText('does not let Hindsight save');
});

test('when storage fills up and then has room again, saving catches up', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (globalThis.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1']);
  await page.evaluate(() => (globalThis.full = true));
  await fireAt(page, ['B1']);
  await expect(page.getByRole('alert')).toContainText('no room left to save');
  await page.setViewportSize(PHONE);
  await expect(() => expectNoScrolling(page)).toPass();
  await page.goto('#/games');
  await expect(page.getByRole('alert')).toContainText('1 game is not saved');
  await expect(listedGames(page)).toHaveText([/2 moves.*not saved/]);
  await expectAccessible(page);
  await button(page, 'Export all').click();
  expect(JSON.parse(await downloadedBy(page, button(page, 'Export anyway'))).games[0].moves).toHaveLength(2);
  await page.getByRole('link', { name: 'Resume' }).click();
  await page.evaluate(() => (globalThis.full = false));
  await fireAt(page, ['C1']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expectShots(page, 3);
});

test('with only the database failing, a reload still resumes', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Broken', 'UnknownError');
    };
  });
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1', 'B1']);
  await page.reload();
  await expectShots(page, 2);
  await expect(page.getByRole('alert')).toContainText('not being saved');
});

test('a saved game from a newer version is named, kept, and can be exported', async ({ page }) => {
  await page.goto('#/solo/sample');
  await fireAt(page, ['A1']);
  const address = page.url();
  await page.goto('#/games');
  await expect(listedGames(page)).toHaveCount(1);
  await page.evaluate(async (id) => {
    const done = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database: IDBDatabase = await done(indexedDB.open('hindsight'));
    const heads = database.transaction('heads', 'readwrite').objectStore('heads');
    const { fields } = await done(heads.get(id));
    await done(heads.put({ fields: { ...(fields as object), version: 2 }, revision: 'newer' }, id));
  }, address.split('/').at(-1));
  await page.reload();
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(JSON.parse(await downloadedBy(page, button(page, 'Export it as it is')))).toMatchObject({
    version: 2,
    moves: [{ cells: ['A1'] }],
  });
});
