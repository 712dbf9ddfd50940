import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { longGame, replayOf, sweptField } from '../support/finishedGames';
import { SAMPLE_CELLS } from '../support/games';
import { test } from './browsers';

const [ENEMY, OWN, MINEFIELD] = ['Enemy waters', 'Your fleet', 'Minefield'];

test('a solo game is played to the end, reloaded, rewound and reviewed', async ({ app }) => {
  await app.open('#/solo/sample');
  for (const name of ['J10', 'E5', ...SAMPLE_CELLS]) {
    await (await app.cell(ENEMY, name, 'unknown')).click();
    await app.cell(ENEMY, name, '(miss|hit|sunk)');
  }
  await app.expectStatus(/19 shots/);

  await app.reload();
  await app.cell(ENEMY, 'B1', 'sunk');
  await (await app.slider()).sendKeys(Key.HOME, Key.ARROW_RIGHT);
  await app.cell(ENEMY, 'E5', 'unknown');
  await app.cell(ENEMY, 'J10', 'miss');
  await (await app.slider()).sendKeys(Key.END);

  await app.press('Review.*');
  await app.cell(ENEMY, '[A-J]\\d+', 'unknown, \\d+%');
});

for (const record of [longGame(1, false), sweptField('beginner', 1)]) {
  test(`a game of ${record.kind} is copied as a link, and saved as a record, an image and a GIF`, async ({
    app,
    address,
  }) => {
    await app.open(replayOf(record));
    await app.press('Share');
    await app.press('Copy');
    await app.find('dialog span', '^Copied');
    expect(await app.paste()).toBe(address + replayOf(record));
    const { moves } = JSON.parse((await app.savedBy('Export')).bytes);
    expect(moves.map(({ cells }) => cells)).toEqual(record.moves.map(({ cells }) => cells));
    for (const [label, format] of [
      ['Save image', 'png'],
      ['Save GIF', 'gif'],
    ]) {
      const { name, bytes } = await app.savedBy(label);
      expect(bytes.toString('latin1', 0, 4)).toContain(format.toUpperCase());
      await app.find('dialog p', `^Saved ${name} \\(\\d\\d+ kB`);
    }
  });
}

test('the page outlasts the browser’s limit on changes of address', async ({ app, driver }) => {
  await app.open('#/calendar');
  const day = await app.find('main [tabindex="0"]');
  await day.sendKeys(Key.ARROW_LEFT.repeat(130));
  // Whatever is left of the limit.
  await driver.executeScript(() => {
    try {
      for (let time = 0; time < 100; time++) history.replaceState(history.state, '');
    } catch {
      // It is used up.
    }
  });
  await app.press('Options');
  await (await app.find('dialog[open] a', '^Games$')).click();
  await app.find('h1', '^Games$');
  await expect.poll(() => driver.getCurrentUrl(), { timeout: 45_000 }).toMatch(/#\/games$/);
});

test('a page that is left in the middle of a save holds up no other', async ({ app, driver }) => {
  await app.open('#/solo/sample');
  const cell = await app.cell(ENEMY, 'A1', 'unknown');
  const address = await driver.getCurrentUrl();
  // The save of a move never ends.
  await driver.executeScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const keepBusy = () => (this.count().onsuccess = keepBusy);
      if (this.name === 'moves') window.isSaving = Boolean(keepBusy());
      return put.apply(this, args);
    };
  });
  await cell.click();
  await expect.poll(() => driver.executeScript('return window.isSaving')).toBe(true);
  await app.open(new URL(address).hash);
  await app.cell(ENEMY, 'A1', 'hit');
});

test('a ship is dragged', async ({ app, driver }) => {
  await app.open('#/versus?level=cadet');
  await app.press('Clear');
  await (await app.cell(OWN, 'A1', 'water')).click();
  const [from, over, to] = [
    await app.cell(OWN, 'B1', 'ship'),
    await app.cell(OWN, 'C4'),
    await app.cell(OWN, 'E7'),
  ];
  await driver
    .actions()
    .move({ origin: from })
    .press()
    .move({ origin: over })
    .move({ origin: to })
    .release()
    .perform();
  await app.cell(OWN, 'D7', 'ship carrier');
  await app.cell(OWN, 'H7', 'ship carrier');
  await app.cell(OWN, 'A1', 'water');
});

test('a minefield is flagged, opened and resumed', async ({ app }) => {
  await app.open('#/minesweeper?width=16&height=16&mines=60');
  // By the key, since WebKit's driver never lets go of the right button.
  await (await app.cell(MINEFIELD, 'A1', 'covered')).sendKeys('f');
  await app.cell(MINEFIELD, 'A1', 'flagged');
  await (await app.cell(MINEFIELD, 'H8', 'covered')).click();
  await app.cell(MINEFIELD, 'H8', '\\d');
  await app.reload();
  await app.cell(MINEFIELD, 'A1', 'flagged');
  await app.cell(MINEFIELD, 'H8', '\\d');
});

test('a dialog closes from its backdrop, but not by a drag from inside', async ({ app, driver }) => {
  await app.open('#/solo/sample');
  await app.cell(ENEMY, 'A1');
  await app.press('Options');
  const inside = { origin: await app.find('dialog[open] h2') };
  const isOpen = () => driver.executeScript(() => document.querySelector('dialog[open]') !== null);
  await driver.actions().move(inside).press().move({ x: 3, y: 300 }).release().perform();
  expect(await isOpen()).toBe(true);
  await driver.actions().move({ x: 3, y: 500 }).click().perform();
  await expect.poll(isOpen).toBe(false);
});

test('choices have no dead space under them', async ({ app, driver }) => {
  await app.open('#/rules');
  await app.find('fieldset');
  const spaces = await driver.executeScript(() =>
    [...document.querySelectorAll('fieldset')].map(
      (set) => set.getBoundingClientRect().bottom - set.lastElementChild.getBoundingClientRect().bottom,
    ),
  );
  expect(Math.max(...spaces)).toBeLessThan(1);
});

test('selects and the home picture take the chosen theme', async ({ app, driver }) => {
  await app.open('#/');
  const pictureIn = (theme) =>
    driver.executeScript((chosen) => {
      document.documentElement.dataset.theme = chosen;
      return getComputedStyle(document.querySelector('[data-hull]').parentElement, '::before')
        .backgroundImage;
    }, theme);
  await app.find('[data-hull]');
  expect(await pictureIn('light')).toContain('rgb(214, 238, 252)');
  expect(await pictureIn('dark')).toContain('rgb(21, 80, 124)');
  await app.press('Rules and names[^]*');
  expect(await (await app.find('select')).getCssValue('appearance')).toBe('none');
});
