import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { columnName } from '@/lib/coordinates';
import { chooseFile, expectSquare, openMinefield, square } from './support/minefield';
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  labelsOf,
  PHONE,
  SIDEWAYS,
  slider,
  test,
} from './support/page';

const status = (page) => page.getByRole('status');

test('the clock is real time: it runs while hidden or closed, and stops at the end', async ({ page }) => {
  const at = (seconds) => page.clock.setFixedTime(1_800_000_000_000 + 1000 * seconds);
  await at(-30);
  await openMinefield(page, 3, 3, [[0, 0]]);
  await at(0);
  await square(page, 'B2').click();
  await at(5);
  await expect(page.getByRole('timer')).toHaveText('5 s');
  await at(65);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('timer')).toHaveText('65 s');

  await at(100);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('100 s');
  await square(page, 'C3').click();
  await at(500);
  await page.reload();
  await expect(status(page)).toContainText('You won in 100.00 s!');
  await expect(page.getByRole('timer')).toHaveText('100 s');
});

test('a game resumes before its first cell and after it', async ({ page }) => {
  await page.goto('#/minesweeper?width=30&height=16&mines=99');
  await square(page, 'A1').click({ button: 'right' });
  await page.reload();
  await expectSquare(page, 'A1', 'flagged');
  await square(page, 'O8').click();
  const labels = await labelsOf(page, 'Minefield');
  await page.reload();
  await expectSquare(page, 'O8', '0');
  expect(await labelsOf(page, 'Minefield')).toEqual(labels);
});

test('Expert fits a small laptop without panning', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 650 });
  await page.goto('#/minesweeper?level=expert');
  await expect(square(page, 'AD16')).toBeInViewport({ ratio: 1 });
  await expectNoScrolling(page);
});

test('best times are kept, and a hinted win is not one', async ({ page }) => {
  const opposite = ([column, row]) => `${'CBA'[column]}${3 - row}`;
  // Each has its own mine, since a board that has been seen is practice.
  async function win(mine, seconds, hinted = false) {
    await page.clock.setFixedTime(1_800_000_000_000);
    await openMinefield(page, 3, 3, [mine]);
    await square(page, 'B2').click();
    if (hinted) await button(page, 'Hint').click();
    await page.clock.setFixedTime(1_800_000_000_000 + 1000 * seconds);
    await square(page, opposite(mine)).click();
  }
  await win([0, 0], 8);
  await expect(page.getByText('New best time!')).toBeVisible();
  await win([2, 0], 1, true);
  await expect(page.getByText('cannot set a best time')).toBeVisible();
  await win([0, 2], 9);
  await expect(
    page.getByText('This is number 2 on the list of your 2 wins. Your best time is 8.00 s.'),
  ).toBeVisible();
});

test('hints alone clear a no-guess board, and its link replays in a fresh profile', async ({
  page,
  browser,
}) => {
  await page.goto('#/minesweeper?width=9&height=9&mines=15&no-guess');
  await square(page, 'E5').click();
  await expectSquare(page, 'E5', '0');
  while (await button(page, 'Hint').isVisible()) {
    await page.keyboard.press('h');
    await expect(status(page)).toContainText('is safe');
    await page.locator('[aria-label$="advised"]').click();
  }
  await expect(status(page)).toContainText('No luck needed');
  await button(page, 'Share').click();
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(status(friend)).toHaveText(
    (await status(page).textContent()).replace('You won', 'The player won'),
  );
  await slider(friend).fill('1');
  await expect(status(friend)).toContainText('E5 opened');
});

test('the review outlasts a reload, and Back leaves it', async ({ page }) => {
  await openMinefield(page, 2, 2, [[0, 0]]);
  await square(page, 'B2').click();
  await square(page, 'A1').click();
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/\?review&step=1$/);
  await page.reload();
  await expect(status(page)).toContainText('A1: had to guess');
  await page.goBack();
  await expect(status(page)).toContainText('Not your fault');
  await expect(slider(page)).toHaveValue('2');
});

test('making a no-guess board can be cancelled, and says when it fails', async ({ page }) => {
  await page.goto('#/minesweeper?width=100&height=100&mines=5000&no-guess');
  await square(page, 'E5').click();
  await button(page, 'Cancel').click();
  await expect(status(page)).toContainText('Open any cell');

  await page.goto('#/minesweeper?width=2&height=2&mines=1&no-guess');
  await expect(square(page, 'C1')).toHaveCount(0);
  await square(page, 'A1').click();
  await expect(status(page)).toContainText('No board without a guess was found');
  await button(page, 'Play an ordinary board').click();
  await expect(status(page)).toContainText('The first cell is always safe');
});

test('files go in and out', async ({ page }) => {
  await page.goto('#/minesweeper');
  await chooseFile(page, 'short.mbf', [3, 2, 0, 2, 2, 0]);
  await expect(page.getByRole('alert')).toContainText('short.mbf: The file is too short for 2 mines');

  await chooseFile(page, 'whole.mine', '3x2x1\nHHM\nHHH\n');
  await square(page, 'C1').click();
  await expect(status(page)).toContainText('You lost: a mine at C1');
  await button(page, 'Options').click();
  for (const [name, content] of [
    ['Export .mbf', [3, 2, 0, 1, 2, 0]],
    ['Export .mine', '3x2x1\nHH?\nHHH\n'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    expect(readFileSync(await download.path())).toEqual(Buffer.from(content));
  }

  await page.goto('#/minesweeper');
  await chooseFile(page, 'position.mine', '4x4x3\nHHHH\n122H\n01FH\n01HH\n');
  await expectSquare(page, 'A1', 'covered, 60% risk');
  await page.reload();
  await expectSquare(page, 'C3', 'flagged, 80% risk');
  await expectAccessible(page);
});

// axe passes over single characters and drawn shapes, which is all that a minefield has.
test('numbers and mines stand out from the ground in both themes', async ({ page }) => {
  await page.goto('#/minesweeper');
  await chooseFile(page, 'a.mine', '3x3x3\nMHH\nHHH\nMHM\n');
  for (const name of ['B1', 'A2', 'B2', 'A1']) await square(page, name).click();
  await expectSquare(page, 'C3', 'mine');
  const luminanceOf = (colour) =>
    colour
      .match(/[\d.]+/g)
      .slice(0, 3)
      .reduce((total, part, index) => total + [0.2126, 0.7152, 0.0722][index] * (part / 255) ** 2.2, 0.05);

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const [ground, ...inks] = await page
      .getByRole('grid')
      .evaluate((grid) => [
        getComputedStyle(grid.parentElement).backgroundColor,
        getComputedStyle(grid.querySelector('[aria-label="C3, mine"]'), '::before').backgroundColor,
        ...[1, 2, 3].map(
          (number) => getComputedStyle(grid.querySelector(`[aria-label$=", ${number}"]`)).color,
        ),
      ]);
    for (const ink of inks) {
      const [dim, bright] = [ground, ink].map(luminanceOf).sort((a, b) => a - b);
      expect(bright / dim, `${ink} on ${ground}`).toBeGreaterThan(4.5);
    }
  }
});

for (const viewport of [PHONE, SIDEWAYS, DESKTOP]) {
  test(`every screen is accessible at ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto('#/minesweeper');
    await page.getByText('Beginner').waitFor();
    await expectAccessible(page);

    await chooseFile(page, 'a.mine', '8x5x12\nMMMHHHHH\nMHMHHHHH\nMMMHHHHH\nMHHHHHHM\nHHHHMHHM\n');
    for (const name of ['B2', 'B4', 'D2', 'C4', 'G1', 'G4']) await square(page, name).click();
    await square(page, 'A5').click({ button: 'right' });
    await button(page, 'Odds').click();
    await expectSquare(page, 'A1', 'covered, certain mine');
    await expectNoScrolling(page);
    await expectAccessible(page);

    await square(page, 'E5').click();
    await expect(status(page)).toContainText('Your fault');
    await expectAccessible(page);
    await button(page, 'Review').click();
    await expect(square(page, 'E5')).toHaveAttribute('aria-label', /played next/);
    await expectAccessible(page);
  });
}

test('a lost game opens on a phone with the fatal mine in view', async ({ page }) => {
  await openMinefield(page, 30, 16, [[27, 14]]);
  await square(page, 'AB15').click();
  await page.setViewportSize(PHONE);
  await page.reload();
  await expect(square(page, 'AB15')).toBeInViewport();
  await page.goto('#/games');
  await expect(page.getByRole('main').getByRole('listitem')).not.toContainText(/30×16.*30×16/);
});

for (const [viewport, across, down] of [
  [PHONE, 13, 16],
  [{ width: 390, height: 844 }, 16, 27],
]) {
  test(`Expert is turned at ${viewport.width}×${viewport.height}, and shows ${across}×${down} cells`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('#/minesweeper?level=expert');
    await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '16');
    await expect(square(page, `${columnName(down - 1)}${across}`)).toBeInViewport({ ratio: 1 });
    await expectNoScrolling(page);
    await square(page, 'A1').focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(status(page)).toContainText('C2 opened');
    await page.keyboard.press('n');
    await expect(status(page)).toContainText('You left the last game unfinished');
    await expectAccessible(page);
    await page.keyboard.press('u');
    await expectSquare(page, 'C2', '0');
  });
}
