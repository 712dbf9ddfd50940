import { expect } from '@playwright/test';
import { fingersOn, middleOf, offset, stopTime } from './support/hands';
import { centreOf, expectSquare, openMinefield, square } from './support/minefield';
import { button, DESKTOP, expectNoScrolling, grid, PHONE, slider, test } from './support/page';

// A1 and E5, with a wall in column C so that no flood clears the board.
const MINES = [
  [0, 0],
  [4, 4],
  [2, 2],
  [2, 3],
  [2, 4],
];

async function moveTo(page, name) {
  const { x, y } = await centreOf(page, name);
  await page.mouse.move(x, y, { steps: 3 });
}

test.describe('the mouse', () => {
  test.use({ viewport: DESKTOP });
  test.beforeEach(({ page }) => openMinefield(page, 5, 5, MINES));

  test('flags on press, and opens where it is released', async ({ page }) => {
    await moveTo(page, 'A1');
    await page.mouse.down({ button: 'right' });
    await expectSquare(page, 'A1', 'flagged');
    await page.mouse.up({ button: 'right' });
    await square(page, 'A1').click();

    await moveTo(page, 'C3');
    await page.mouse.down();
    await moveTo(page, 'B2');
    await page.mouse.up();
    await expectSquare(page, 'B2', '2');
    await expect(slider(page)).toHaveValue('2');
  });

  test('does nothing when released off the board', async ({ page }) => {
    await moveTo(page, 'A1');
    await page.mouse.down();
    await page.mouse.move(5, 500, { steps: 3 });
    await page.mouse.up();
    await moveTo(page, 'B2');
    await expect(slider(page)).toHaveValue('0');
  });

  for (const buttons of [['left'], ['middle'], ['left', 'right'], ['right', 'left']]) {
    test(`chords with ${buttons.join(' and ')}`, async ({ page }) => {
      await square(page, 'A2').click();
      await square(page, 'A1').click({ button: 'right' });
      await moveTo(page, 'A2');
      for (const pressed of buttons) await page.mouse.down({ button: pressed });
      await expectSquare(page, 'B1', 'covered');
      for (const pressed of buttons) await page.mouse.up({ button: pressed });
      await expectSquare(page, 'B1', '1');
      await expect(slider(page)).toHaveValue('3');
    });
  }

  test('counts a chord as one click, whichever button goes down first', async ({ page }) => {
    await square(page, 'A2').click();
    await square(page, 'A2').click({ button: 'right' });
    for (const buttons of [
      ['right', 'left'],
      ['left', 'right'],
    ]) {
      for (const pressed of buttons) await page.mouse.down({ button: pressed });
      for (const pressed of buttons) await page.mouse.up({ button: pressed });
    }
    await square(page, 'A1').click();
    await expect(page.getByText('3 of 5 clicks did nothing.')).toBeVisible();
  });

  test('neither opens nor flags a covered cell with both buttons', async ({ page }) => {
    await moveTo(page, 'A1');
    for (const pressed of ['left', 'right']) await page.mouse.down({ button: pressed });
    for (const pressed of ['right', 'left']) await page.mouse.up({ button: pressed });
    await square(page, 'B2').click();
    await expect(slider(page)).toHaveValue('1');
    await expectSquare(page, 'A1', 'covered');
  });

  test('drags a large board without opening a cell', async ({ page }) => {
    await page.goto('#/minesweeper?width=100&height=100&mines=2000');
    await square(page, 'K10').waitFor();
    const before = await centreOf(page, 'K10');
    for (const by of [-100, 200]) {
      await moveTo(page, 'K10');
      await page.mouse.down();
      await page.mouse.move(before.x + by, before.y + by, { steps: 5 });
      await page.mouse.up();
      if (by < 0) expect((await centreOf(page, 'K10')).x).toBe(before.x + by);
    }
    await expect(slider(page)).toHaveValue('0');
  });
});

test.describe('a finger', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function fingerOn(page, name) {
    const session = await page.context().newCDPSession(page);
    const start = await centreOf(page, name);
    const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', start);
    return {
      slide: (by) => send('touchMove', { x: start.x + by, y: start.y + by }),
      lift: () => send('touchEnd'),
    };
  }

  for (const menuAfter of [null, 100, 500]) {
    test(`held for 600 ms gives one flag, with a context menu event at ${menuAfter}`, async ({ page }) => {
      await openMinefield(page, 5, 5, MINES);
      const finger = await fingerOn(page, 'B2');
      await page.waitForTimeout(menuAfter ?? 0);
      if (menuAfter) await square(page, 'B2').dispatchEvent('contextmenu');
      await page.waitForTimeout(600 - (menuAfter ?? 0));
      await finger.lift();
      await square(page, 'A2').tap();
      await expectSquare(page, 'A2', '1');
      await expectSquare(page, 'B2', 'flagged');
      await expect(slider(page)).toHaveValue('2');
    });
  }

  test('flags with a tap in flag mode', async ({ page }) => {
    await openMinefield(page, 5, 5, MINES);
    await page.getByRole('switch', { name: 'Flag mode' }).tap();
    await square(page, 'A1').tap();
    await expectSquare(page, 'A1', 'flagged');
  });

  test('sees that a hold is armed, and flags only on letting go', async ({ page }) => {
    await openMinefield(page, 5, 5, MINES);
    const hand = await fingersOn(page);
    await hand.down(await centreOf(page, 'B2'));
    await hand.rest(400);
    await expect(square(page, 'B2')).toHaveClass(/armed/);
    await expectSquare(page, 'B2', 'covered');
    await hand.lift();
    await expectSquare(page, 'B2', 'flagged');
  });

  test('makes no move by a slow pan or pinch, a second finger, a letter or stopping a fling', async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('#/minesweeper?width=100&height=100&mines=2000');
    await page.getByRole('switch', { name: 'Flag mode' }).tap();
    const [hand, spot] = [await fingersOn(page), await centreOf(page, 'F6')];
    const letter = await page.getByText('C', { exact: true }).boundingBox();
    await hand.tap({ x: letter.x + letter.width / 2, y: letter.y + letter.height - 3 });

    const beginSlowly = async () => {
      await hand.down(spot);
      await hand.move(offset(spot, -4, 0));
      await hand.rest(500);
    };
    await beginSlowly();
    await hand.down(offset(spot, -4, 0), await middleOf(page.getByRole('status')));
    await hand.lift();
    await beginSlowly();
    await hand.down(offset(spot, -4, 0), offset(spot, 60, 0));
    await hand.move(offset(spot, -4, 0), offset(spot, 90, 0));
    await hand.lift();
    await beginSlowly();
    await hand.move(offset(spot, -60, 0));
    await hand.rest(200);
    await hand.lift();

    await stopTime(page);
    await hand.down(spot);
    for (const by of [-30, -60, -90]) {
      await page.clock.runFor(16);
      await hand.move(offset(spot, 0, by));
    }
    await hand.lift();
    const top = async () => (await grid(page, 'Minefield').boundingBox()).y;
    const released = await top();
    await page.clock.runFor(100);
    await hand.tap(spot);
    const stopped = await top();
    await page.clock.runFor(500);
    expect(stopped).toBeLessThan(released);
    expect(await top()).toBe(stopped);
    await expect(slider(page)).toHaveValue('0');

    await hand.tap(spot);
    await hand.tap(spot);
    await expect(slider(page)).toHaveValue('1');
  });

  for (const size of ['width=30&height=16&mines=99', 'width=100&height=100&mines=2000']) {
    test(`pans and zooms ${size} without opening a cell`, async ({ page }) => {
      await page.goto(`#/minesweeper?${size}`);
      const corner = await square(page, 'A1').boundingBox();
      expect(corner.width).toBeGreaterThanOrEqual(24);
      await expect(square(page, 'A1')).toBeInViewport();
      await expectNoScrolling(page);

      const finger = await fingerOn(page, 'H7');
      for (const by of [-20, -50, -90]) await finger.slide(by);
      await page.waitForTimeout(600);
      await finger.lift();
      await expect(square(page, 'A1')).not.toBeInViewport();
      await button(page, 'Zoom in on Minefield').tap();
      await expect(slider(page)).toHaveValue('0');

      expect((await square(page, 'I9').boundingBox()).width).toBeGreaterThan(corner.width);
      await square(page, 'I9').tap();
      await expectSquare(page, 'I9', '0');
    });
  }
});

test('the keyboard reaches the far corner of 100×100, and keeps the focus through a restart', async ({
  page,
}) => {
  await page.goto('#/minesweeper?width=100&height=100&mines=2000');
  await square(page, 'A1').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('CV100 opened');
  expect(await grid(page, 'Minefield').getByRole('gridcell').count()).toBeLessThan(2000);
  await page.keyboard.press('n');
  await expect(square(page, 'A1')).toBeFocused();
  await expect(slider(page)).toHaveValue('0');
});
