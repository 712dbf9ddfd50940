import { expect } from '@playwright/test';
import { replayOf, skilledGame, sweptField } from '../support/finishedGames';
import {
  button,
  cell,
  expectNoScrolling,
  grid,
  PHONE,
  SIDEWAYS,
  slider,
  openInspector,
  test,
} from './support/page';

const DUEL = replayOf(skilledGame(1, false));
const EXPERT = '#/minesweeper?width=30&height=16&mines=99';

const sizes = (...names) =>
  names.map((name) => {
    const [width, height] = name.split('x').map(Number);
    return [name, { width, height }];
  });

async function inspect(page) {
  await openInspector(page);
  await expect(page.getByRole('list', { name: 'Actions' })).toBeVisible();
}

/** The board is large enough to read, and neither it nor the scrubber is out of sight or under the inspector. */
async function expectRoomForBoard(page, name?) {
  const drawer = await page.locator('#inspector').boundingBox();
  await expect(async () => {
    const board = await grid(page, name).boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThanOrEqual(220);
    for (const { x, y, width, height } of [board, await slider(page).boundingBox()]) {
      expect(x + width).toBeLessThanOrEqual(drawer.x);
      expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
    }
  }).toPass({ timeout: 5000 });
}

for (const [name, viewport] of sizes('900x700', '1024x768', '1100x700', '1280x800', '1366x768', '1600x900')) {
  test(`at ${name}, the inspector leaves room for a finished game and its review`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(DUEL);
    await slider(page).press('End');
    await expect(button(page, 'Review')).toBeVisible();
    await inspect(page);
    await expectRoomForBoard(page);
    expect((await page.getByRole('heading', { level: 1 }).boundingBox()).width).toBeGreaterThanOrEqual(160);
    await button(page, 'Review').click();
    await expect(button(page, 'Leave the review')).toBeVisible();
    await expectRoomForBoard(page);

    await page.goto(replayOf(sweptField('beginner', 1)));
    await expect(grid(page, 'Minefield')).toBeVisible();
    if (await page.locator('#inspector').isHidden()) await inspect(page);
    await expectRoomForBoard(page, 'Minefield');
  });
}

for (const [name, viewport] of sizes('900x700', '1100x700', '1280x800', '844x390')) {
  for (const [route, board] of [
    ['#/solo/sample', 'Enemy waters'],
    [EXPERT, 'Minefield'],
  ]) {
    test(`at ${name}, rewinding ${board} leaves the track where it was`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.goto(route);
      await cell(page, 'C3', board).click();
      await expect(slider(page)).toHaveValue('1');
      async function expectStillTrack() {
        const live = await slider(page).boundingBox();
        await slider(page).press('Home');
        await expect(button(page, 'Back to live')).toBeVisible();
        expect(await slider(page).boundingBox()).toEqual(live);
        await slider(page).press('End');
      }
      await expectStillTrack();
      if (viewport.width < 1100) return;
      await inspect(page);
      await expectStillTrack();
    });
  }
}

for (const viewport of [PHONE, SIDEWAYS]) {
  test(`on a phone ${viewport.width} wide, a finished duel shows either board`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(DUEL);
    await slider(page).press('End');
    await expect(button(page, 'Review')).toBeVisible();
    await button(page, 'Swap the boards').click();
    expect((await grid(page, 'Your fleet').boundingBox()).width).toBeGreaterThan(200);
    await expect(button(page, 'Review')).toBeVisible();
    await button(page, 'Swap the boards').click();
    await expect(grid(page)).toBeVisible();
  });
}

for (const [name, viewport] of sizes('320x568', '360x640', '375x667', '360x780', '390x844', '412x915')) {
  test(`at ${name}, swapping a finished duel’s boards leaves the scrubber on the screen`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(DUEL);
    await slider(page).press('End');
    await expect(page.getByText('Tip:')).toBeVisible();
    await button(page, 'Swap the boards').click();
    await expect(grid(page, 'Your fleet')).toBeVisible();
    await expectNoScrolling(page);
  });
}

for (const [name, viewport] of sizes('568x320', '844x390')) {
  test(`at ${name}, Expert has the width of the phone`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(EXPERT);
    await cell(page, 'C3', 'Minefield').click();
    expect((await grid(page, 'Minefield').boundingBox()).width).toBeGreaterThan(0.85 * viewport.width);
    await expectNoScrolling(page);
  });
}
