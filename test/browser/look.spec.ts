import { expect } from '@playwright/test';
import { SAMPLE_CELLS } from '../support/games';
import {
  button,
  cell,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  grid,
  PHONE,
  SIDEWAYS,
  slider,
  test,
  tile,
  withSettings,
} from './support/page';

const TALL_PHONE = { width: 390, height: 844 };
const WHOLLY = { ratio: 1 };

const fire = (page, names) =>
  grid(page).evaluate(async (board, names) => {
    for (const name of names) {
      board.querySelector(`[aria-label^="${name},"]`).click();
      await new Promise((next) => setTimeout(next));
    }
  }, names);

async function expectClearOfTheTop(page, notice) {
  const [own, headline] = await Promise.all([notice, page.locator('h1')].map((each) => each.boundingBox()));
  expect(own.y).toBeGreaterThanOrEqual(headline.y + headline.height - 1);
  await expect(notice).toBeInViewport(WHOLLY);
}

test.describe('on the smallest phone', () => {
  test.use({ viewport: PHONE });

  test('Play and Continue are in view, and Play does not move for Continue', async ({ page }) => {
    const play = button(page, 'Play the computer');
    await page.goto('#/');
    await tile(page, 'How to play').click();
    await expectAccessible(page);
    await button(page, 'Close').click();
    const before = await play.boundingBox();
    await tile(page, 'Solo').click();
    await cell(page, 'A1').click();
    await page.getByRole('link', { name: 'Hindsight' }).click();
    await expect(page.getByRole('link', { name: /^Continue/ })).toBeInViewport(WHOLLY);
    await expect(play).toBeInViewport(WHOLLY);
    expect(await play.boundingBox()).toEqual(before);
    await expectAccessible(page);
  });

  test('the Russian fleet’s ten ships are all in view', async ({ page }) => {
    await page.goto('#/versus?rules=russian');
    const ships = page.getByRole('group', { name: 'Ships' }).getByRole('button');
    await expect(ships).toHaveCount(10);
    for (const part of [...(await ships.all()), button(page, 'Start')])
      await expect(part).toBeInViewport(WHOLLY);
    await expectNoScrolling(page);
  });

  test('a battle shows the scrubber and the offer of sound, and no filled button', async ({ page }) => {
    await page.goto('#/versus');
    await button(page, 'Start').click();
    for (const part of [slider(page), button(page, 'Turn on sound'), grid(page, 'Your fleet')])
      await expect(part).toBeInViewport(WHOLLY);
    await expect(page.locator('.Button-primary')).toHaveCount(0);
    await expect(page.getByLabel('Type a target')).toHaveCount(0);
    await expectNoScrolling(page);
  });
});

for (const viewport of [PHONE, TALL_PHONE, DESKTOP]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test('the board and the track stay put through a rewind and the result', async ({ page }) => {
      await page.goto('#/solo/sample');
      await fire(page, SAMPLE_CELLS.slice(0, -1));
      const places = async () => [await grid(page).boundingBox(), (await slider(page).boundingBox()).y];
      const before = await places();
      await slider(page).fill('3');
      expect(await places()).toEqual(before);
      await button(page, 'Back to live').click();
      await fire(page, SAMPLE_CELLS.slice(-1));
      await expect(page.getByRole('region', { name: 'Result' })).toHaveAttribute('aria-busy', 'false');
      expect(await places()).toEqual(before);
      for (const name of ['Review', 'Play again', 'Share'])
        await expect(button(page, name)).toBeInViewport(WHOLLY);
    });

    test('no notice covers the header, the headline or the scrubber', async ({ page }) => {
      await page.addInitScript(() => {
        IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await page.goto('#/solo/sample');
      await fire(page, ['A1', 'A1']);
      await expectClearOfTheTop(page, page.getByText('You already fired at A1.'));
      const saving = page.getByRole('complementary', { name: 'Saving' });
      await expectClearOfTheTop(page, saving);
      const track = await slider(page).boundingBox();
      expect(track.y + track.height).toBeLessThanOrEqual((await saving.boundingBox()).y);
    });
  });
}

test('a tall phone gives its spare height to the player’s fleet', async ({ page }) => {
  await page.setViewportSize(TALL_PHONE);
  await page.goto('#/versus');
  await button(page, 'Start').click();
  expect((await grid(page, 'Your fleet').boundingBox()).height).toBeGreaterThanOrEqual(200);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test('the manual has the chosen theme', async ({ page }) => {
  await withSettings(page, { theme: 'dark' });
  await page.goto('battleship.html');
  await expect(page.getByRole('main')).toHaveCSS('color', 'rgb(255, 255, 255)');
});

test('the sound switch also brings vibration, in a pattern for each event', async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(String(pattern)) > 0;
  });
  await page.goto('#/solo/sample');
  await fire(page, ['J1']);
  expect(await page.evaluate(() => window.buzzes)).toEqual([]);
  await button(page, 'Turn on sound').click();
  await fire(page, ['J10', ...SAMPLE_CELLS]);
  // A miss, a hit, a sinking and the win.
  expect(new Set(await page.evaluate(() => window.buzzes)).size).toBe(4);
});

test('each effect moves only transform and opacity, and reduced motion has none', async ({ page }) => {
  await page.addInitScript(() => {
    window.moved = {};
    addEventListener('animationstart', ({ animationName }) => {
      const frames = [...document.styleSheets]
        .flatMap((sheet) => [...sheet.cssRules])
        .find(({ name }) => name === animationName);
      window.moved[animationName] = [...frames.cssRules].flatMap(({ style }) => [...style]);
    });
  });
  await page.goto('#/solo/sample');
  const played = () => page.evaluate(() => Object.keys(window.moved));
  for (const [names, effect] of [
    [['J10'], 'Impacts-ripple'],
    [['C10'], 'Impacts-blast'],
    [SAMPLE_CELLS.slice(1), 'Hull-break'],
    [[], 'Finale-fly'],
  ]) {
    await fire(page, names);
    await expect.poll(played).toContain(effect);
  }
  const moved = Object.entries(await page.evaluate(() => window.moved));
  const properties = moved.filter(([name]) => !name.endsWith('appear')).flatMap(([, each]) => each);
  expect(new Set(properties)).toEqual(new Set(['opacity', 'transform']));

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/solo/sample');
  await expect(slider(page)).toHaveValue('0');
  await fire(page, SAMPLE_CELLS);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('the brackets lie on the latest shot, and follow a rewind', async ({ page }) => {
  await page.goto('#/solo/sample');
  await fire(page, ['J2', 'D7']);
  const brackets = page.locator('.marks-latest');
  expect(await brackets.boundingBox()).toEqual(await cell(page, 'D7').boundingBox());
  await slider(page).fill('1');
  expect(await brackets.boundingBox()).toEqual(await cell(page, 'J2').boundingBox());
});

test('with text at 200% on a desktop, the title keeps its words whole and a result stays in view', async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto('#/');
  const linesOfFirstWord = await page.getByRole('heading', { level: 1 }).evaluate(({ firstChild }) => {
    const word = new Range();
    word.setStart(firstChild, 0);
    word.setEnd(firstChild, 'Battleship'.length);
    return word.getClientRects().length;
  });
  expect(linesOfFirstWord).toBe(1);

  await button(page, 'Play the computer').click();
  await button(page, 'Start').click();
  await cell(page, 'A1').click();
  await button(page, 'Options').click();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').press('Enter');
  await expect(page.getByText('Next time:')).toBeInViewport({ ratio: 1 });
  for (const part of [page.getByRole('status'), button(page, 'Review'), button(page, 'Share')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('with text at 200%, no screen scrolls sideways, and a list of ships keeps its rows apart', async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  for (const route of [
    'minesweeper/odds/3x2x1-1HH-HHH',
    'minesweeper?level=expert',
    'hotseat?rules=russian',
  ]) {
    await page.goto(`#/${route}`);
    await page.reload();
    await page.getByRole('grid').waitFor();
    for (const viewport of [PHONE, SIDEWAYS, { width: 1024, height: 768 }]) {
      await page.setViewportSize(viewport);
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth), route)
        .toBe(viewport.width);
    }
  }
  const ship = page.getByRole('button', { name: /^Cruiser 1/ });
  expect(await ship.evaluate((row) => row.scrollHeight - row.clientHeight)).toBe(0);
});

test('on a desktop, the buttons that follow a hint leave the board where it was', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('#/solo/sample');
  await expect(page).toHaveURL(/#\/game\//);
  const before = await grid(page).boundingBox();
  await button(page, 'Hint').click();
  await expect(button(page, 'Show odds')).toBeVisible();
  expect(await grid(page).boundingBox()).toEqual(before);
});
