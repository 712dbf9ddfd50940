import { expect } from '@playwright/test';
import { CLASSIC } from '@/rules/battleship/presets';
import { fingersOn, middleOf, offset } from './support/hands';
import { savedGame } from './support/inspect';
import { square } from './support/minefield';
import { button, cell, DESKTOP, grid, PHONE, slider, test, tile, withSettings } from './support/page';

const OWN = 'Your fleet';
const HUGE_FIELD = '#/minesweeper?width=100&height=100&mines=2000';

async function expectAt(locator, { x, y }) {
  const middle = await middleOf(locator);
  expect(Math.hypot(middle.x - x, middle.y - y)).toBeLessThan(2.5);
}

async function type(page, label, line) {
  if (label === 'Type a target') await button(page, 'Keyboard').tap();
  else if (!(await page.getByLabel(label).isVisible())) {
    await button(page, 'Options').tap();
    await button(page, 'Type where ships go').tap();
    await expect(page.getByLabel(label)).toBeFocused();
  }
  await page.getByLabel(label).fill(line);
  await page.keyboard.press('Enter');
}

test.describe('40×40 on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function placing(page, mode) {
    await withSettings(page, { pace: 'instant', rules: { ...CLASSIC, width: 40, height: 40 } });
    await page.goto('#/');
    await (mode === 'versus' ? button(page, 'Play the computer') : tile(page, 'Two players')).tap();
    await grid(page, OWN).waitFor();
    return fingersOn(page);
  }

  test('a ship that is dropped over the buttons stays where it was', async ({ page }) => {
    const hand = await placing(page, 'versus');
    await button(page, 'Clear').tap();
    await type(page, 'Type a placement', 'carrier h B2');
    await button(page, 'Carrier 5 cells · B2').tap();
    const grip = await middleOf(cell(page, 'C2', OWN));
    await hand.slide(grip, await middleOf(button(page, 'Random')));
    await hand.slide(grip, offset(grip, 0, 56));
    await expect(page.getByRole('status')).toContainText('The carrier runs across from B4.');
  });

  test('the bottom of the overview pans, and a pinch keeps its centre through a swap', async ({ page }) => {
    const hand = await placing(page, 'versus');
    await button(page, 'Start').tap();
    const [spot, before] = [await middleOf(cell(page, 'E4')), await cell(page, 'E4').boundingBox()];
    await hand.down(offset(spot, -30, 0), offset(spot, 30, 0));
    for (const reach of [36, 45]) await hand.move(offset(spot, -reach, 0), offset(spot, reach, 0));
    await hand.lift();
    await expect.poll(async () => (await cell(page, 'E4').boundingBox()).width).toBe(before.width * 1.5);
    await expectAt(cell(page, 'E4'), spot);
    for (const large of [OWN, 'Enemy waters']) {
      await button(page, 'Swap the boards').tap();
      await grid(page, large).waitFor();
    }
    await expectAt(cell(page, 'E4'), spot);

    const map = await page.locator('canvas').first().boundingBox();
    await hand.tap({ x: map.x + 2, y: map.y + map.height - 1 });
    await expect(cell(page, 'A40')).toBeInViewport();
    await button(page, 'Replay buttons').tap();
    await expect(grid(page)).toBeVisible();
    await expect(slider(page)).toHaveValue('0');
  });

  test('each of two players gets their own view back after a hand-over', async ({ page }) => {
    const hand = await placing(page, 'hotseat');
    const press = async (...names) => {
      for (const name of names) await button(page, name).tap();
    };
    await press('Start', 'I’m ready', 'Start', 'I’m ready');
    await button(page, 'Zoom in on Enemy waters').tap();
    await type(page, 'Type a target', 'T20');
    const shot = await middleOf(cell(page, 'T20'));
    await hand.slide(shot, offset(shot, -50, -40));
    await press('Pass the device', 'I’m ready');
    await expect(cell(page, 'A1')).toBeInViewport();
    await type(page, 'Type a target', 'A1');
    await press('Pass the device', 'I’m ready');
    await expectAt(cell(page, 'T20'), offset(shot, -50, -40));
  });
});

test.describe('100×100', () => {
  test.use({ viewport: DESKTOP });

  async function wheelOver(page, name, by) {
    const [spot, before] = [await middleOf(square(page, name)), await square(page, name).boundingBox()];
    await page.mouse.move(spot.x, spot.y);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, by);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await square(page, name).boundingBox()).width).not.toBe(before.width);
    await expectAt(square(page, name), spot);
  }

  test('the wheel zooms about the pointer, at both corners', async ({ page }) => {
    await page.goto(HUGE_FIELD);
    await wheelOver(page, 'H6', -100);
    await square(page, 'H6').press('Control+End');
    await wheelOver(page, 'CP95', -60);
    await wheelOver(page, 'CP95', 40);
  });

  test('a resumed game opens at its last move, and a second Hint brings its cell back', async ({ page }) => {
    await page.goto(HUGE_FIELD);
    await square(page, 'A1').press('Control+End');
    await page.keyboard.press('Enter');
    await expect(async () => {
      const { moves } = await savedGame(page, page.url().split('/').at(-1));
      expect(moves).toHaveLength(1);
    }).toPass();
    await page.reload();
    await expect(square(page, 'CV100')).toBeInViewport({ ratio: 0.9 });

    const advised = grid(page, 'Minefield').locator('[aria-label$="advised"]');
    await button(page, 'Hint').click();
    await expect(advised).toBeInViewport();
    await grid(page, 'Minefield').locator('[tabindex="0"]').press('PageUp');
    for (let pages = 0; pages < 9; pages++) await page.keyboard.press('PageUp');
    await page.keyboard.press('Home');
    await expect(advised).not.toBeInViewport();
    await button(page, 'Hint').click();
    await expect(advised).toBeInViewport();
  });
});

test('a 10×10 board fits whole at 900×600', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await page.goto('#/versus');
  await button(page, 'Start').click();
  for (const name of ['Enemy waters', OWN]) {
    for (const corner of ['A1', 'J10']) await expect(cell(page, corner, name)).toBeInViewport({ ratio: 1 });
    expect((await cell(page, 'A1', name).boundingBox()).width).toBeGreaterThanOrEqual(20);
  }
});

test('the shot list shows the current shot at 1366×625', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.goto('#/solo/sample');
  await grid(page).waitFor();
  await grid(page)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.slice(20, 50).forEach((each) => each.click()));
  const current = page.locator('[aria-current="step"]');
  await expect(current).toContainText('J5');
  await expect(current).toBeInViewport({ ratio: 1 });
  await slider(page).fill('12');
  await expect(current).toContainText('B4');
  await expect(current).toBeInViewport({ ratio: 1 });
});
