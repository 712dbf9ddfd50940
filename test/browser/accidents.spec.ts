import { expect } from '@playwright/test';
import { fingersOn, middleOf, offset, stopTime } from './support/hands';
import { centreOf, expectSquare, openMinefield, square } from './support/minefield';
import {
  button,
  cell,
  DESKTOP,
  grid,
  labelsOf,
  PHONE,
  slider,
  test,
  tile,
  withSettings,
} from './support/page';

const LARGE = { width: 40, height: 40, ships: [{ name: 'raft', size: 3 }] };

const cellsLabelled = async (page, pattern, gridName?) =>
  (await labelsOf(page, gridName)).filter((label) => pattern.test(label)).map((label) => label.split(',')[0]);
const expectFiredAt = (page, ...names) =>
  expect.poll(() => cellsLabelled(page, /miss|hit|sunk/)).toEqual(names);

async function rightEdgeOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width, y: y + height / 2 };
}

test.describe('a mouse', () => {
  test.use({ viewport: DESKTOP });

  for (const isRightHeldFirst of [false, true]) {
    test(`opens nothing by the left button with the right held ${isRightHeldFirst ? 'from off the board' : 'too'}`, async ({
      page,
    }) => {
      await openMinefield(page, 5, 5, [[0, 0]]);
      const { x, y } = await centreOf(page, 'A1');
      await page.mouse.move(5, 500);
      if (isRightHeldFirst) await page.mouse.down({ button: 'right' });
      await page.mouse.move(x, y);
      await page.mouse.down();
      if (!isRightHeldFirst) await page.mouse.down({ button: 'right' });
      await page.waitForTimeout(600);
      await page.mouse.up();
      await page.mouse.up({ button: 'right' });
      await expectSquare(page, 'A1', 'covered');
      await square(page, 'B2').click();
      await expectSquare(page, 'B2', '1');
      await expect(slider(page)).toHaveValue('1');
    });
  }

  test('fires once with a double click across a border', async ({ page }) => {
    await page.goto('#/solo/sample');
    const { x, y } = await rightEdgeOf(cell(page, 'E5'));
    await page.mouse.move(x - 2, y);
    const { mouse } = page;
    const second = { clickCount: 2 };
    await Promise.all([mouse.down(), mouse.up(), mouse.move(x + 2, y), mouse.down(second), mouse.up(second)]);
    await cell(page, 'J10').click();
    await expectFiredAt(page, 'E5', 'J10');
  });
});

test.describe('a finger', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  async function openLargeBoard(page) {
    await withSettings(page, { rules: LARGE });
    await page.goto('#/');
    await tile(page, 'Solo').tap();
    await grid(page).waitFor();
    await page.waitForTimeout(700);
    return fingersOn(page);
  }

  test('fires once with a double tap across a border, and twice with quick taps on two cells', async ({
    page,
  }) => {
    await page.goto('#/solo/sample');
    const [hand, border] = [await fingersOn(page), await rightEdgeOf(cell(page, 'E5'))];
    for (const by of [-4, 4]) await hand.tap(offset(border, by, 0));
    for (const name of ['E8', 'F8']) await hand.tap(await middleOf(cell(page, name)));
    await expectFiredAt(page, 'E5', 'E8', 'F8');
  });

  test('fires nothing with a double tap that stops a gliding board', async ({ page }) => {
    await page.clock.install();
    const hand = await openLargeBoard(page);
    const spot = await middleOf(cell(page, 'F7'));
    await stopTime(page);
    await hand.down(spot);
    for (const by of [-30, -60, -90]) {
      await page.clock.runFor(16);
      await hand.move(offset(spot, 0, by));
    }
    await hand.lift();
    await page.clock.runFor(100);
    await hand.tap(spot);
    await page.clock.runFor(200);
    await hand.tap(offset(spot, 25, 5));
    await page.clock.runFor(400);
    await expect(slider(page)).toHaveValue('0');
    await hand.tap(spot);
    await expect(slider(page)).toHaveValue('1');
  });

  test('fires nothing just above the zoom buttons or the overview', async ({ page }) => {
    const hand = await openLargeBoard(page);
    const zooms = ['Zoom in on Enemy waters', 'Zoom out of Enemy waters'].map((name) => button(page, name));
    for (const tool of [...zooms, page.locator('canvas')]) {
      const { x, y, width } = await tool.boundingBox();
      for (const by of [2, 8]) await hand.tap({ x: x + width / 2, y: y - by });
      await hand.rest(400);
    }
    await expect(slider(page)).toHaveValue('0');
  });

  test('opens nothing just under zoom buttons that are above the board', async ({ page }) => {
    await page.goto('#/minesweeper?width=16&height=16&mines=40');
    const hand = await fingersOn(page);
    const { x, y, width, height } = await button(page, 'Zoom in on Minefield').boundingBox();
    for (const by of [1, 3]) await hand.tap({ x: x + width / 2, y: y + height + by });
    await hand.rest(400);
    await expect(slider(page)).toHaveValue('0');
    await hand.tap({ x: x + width / 2, y: y + height + 12 });
    await expect(slider(page)).toHaveValue('1');
  });
});

test.describe('a finger on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  /** Every spot on the board that is 1, 4 or 7 px above or below the middle of a control. */
  const nearMisses = (page) =>
    page.locator('button, a, label, input, canvas').evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { x: left, width, top, bottom } = control.getBoundingClientRect();
        const x = left + width / 2;
        if (!control.parentElement.contains(document.elementFromPoint(x, (top + bottom) / 2))) return [];
        return [1, 4, 7]
          .flatMap((by) => [top - by, bottom + by])
          .filter((y) => document.elementFromPoint(x, y)?.matches('[role="gridcell"]'))
          .map((y) => ({ x, y }));
      }),
    );

  for (const [name, address] of [
    ['Intermediate', '#/minesweeper?width=16&height=16&mines=40'],
    ['Expert', '#/minesweeper?width=30&height=16&mines=99'],
    ['a duel', '#/versus?level=cadet'],
  ]) {
    test(`makes no move by just missing any control in ${name}`, async ({ page }) => {
      await page.goto(address);
      if (name === 'a duel') await button(page, 'Start').tap();
      await slider(page).waitFor();
      await page.waitForTimeout(700);
      const [hand, spots] = [await fingersOn(page), await nearMisses(page)];
      expect(spots.length).toBeGreaterThan(0);
      // A phone may hand a near miss to the control itself, which would change the screen.
      await page.evaluate(() =>
        addEventListener('click', (event) => (event.preventDefault(), event.stopPropagation()), true),
      );
      for (const spot of spots) await hand.tap(spot);
      await hand.rest(400);
      await expect(slider(page)).toHaveValue('0');
    });
  }

  test('opens the cell under Restart by its centre, at the least zoom', async ({ page }) => {
    await page.goto('#/minesweeper?width=30&height=16&mines=99');
    for (let count = 0; count < 2; count++) await button(page, 'Zoom out of Minefield').tap();
    const [spot] = (await nearMisses(page)).sort((a, b) => a.y - b.y);
    const label = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).ariaLabel, spot);
    await (await fingersOn(page)).tap(await centreOf(page, label.split(',')[0]));
    await expect(slider(page)).toHaveValue('1');
  });
});

test.describe('typing on a board that has no field', () => {
  // Every cell of rows 4 and 6 touches one of these, so it opens alone.
  const MINES = [0, 2, 4, 6, 8].map((column) => [column, 4]);
  const expectChanged = (page, ...names) =>
    expect.poll(() => cellsLabelled(page, /, (?!covered)/, 'Minefield')).toEqual(names);

  test('opens the cell that was typed, even if its letter is a command', async ({ page }) => {
    await openMinefield(page, 9, 9, MINES);
    await square(page, 'A1').focus();
    await page.keyboard.type('e4\nf4\nc4\nh4\nb 6\n6f\ng7');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('6\n');
    await expectChanged(page, 'C4', 'E4', 'F4', 'H4', 'B6', 'F6', 'G6');
    await expect(slider(page)).toHaveValue('7');
  });

  test('opens nothing for what is no cell, and still flags by F', async ({ page }) => {
    await openMinefield(page, 9, 9, MINES);
    await square(page, 'A1').focus();
    await page.keyboard.type('e\n5\nz9\nn5\ne44\na5f');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('f');
    await expectChanged(page, 'A5', 'B5');
    await expectSquare(page, 'B5', 'flagged');
  });

  test('finds the cell on a board that is turned', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await openMinefield(page, 12, 9, MINES);
    await square(page, 'A1').focus();
    await page.keyboard.type('b6\n');
    await expectChanged(page, 'B6');
  });

  test('marks the typed cell of the analysis board', async ({ page }) => {
    await page.goto('#/analysis');
    const first = page.getByRole('gridcell').first();
    await first.focus();
    await page.keyboard.type('h5\nm');
    await expect(page.getByRole('gridcell', { name: /miss|hit/ })).toHaveAttribute('aria-label', /^H5, miss/);
  });
});

for (const viewport of [PHONE, DESKTOP]) {
  test.describe(`typing with the focus on the board, ${viewport.width} px wide`, () => {
    test.use({ viewport });

    test('fires at the cell that was typed, and Escape goes back to the board', async ({ page }) => {
      await page.goto('#/solo/sample');
      await cell(page, 'A1').focus();
      await page.keyboard.type('e5\nzz\n');
      await page.keyboard.press('Escape');
      await expect(cell(page, 'A1')).toBeFocused();
      await page.keyboard.type('7g\n');
      await expectFiredAt(page, 'E5', 'G7');
    });

    test('takes F for a column until the volley is full', async ({ page }) => {
      await page.goto('#/solo?rules=salvo');
      await cell(page, 'A1').focus();
      await page.keyboard.type('f1 f2 f3 f4 f5\n');
      await cell(page, 'A1').press('f');
      await expectFiredAt(page, 'F1', 'F2', 'F3', 'F4', 'F5');
    });

    test('takes F5 for a cell when the volley is full', async ({ page }) => {
      await page.goto('#/solo?rules=salvo');
      for (const name of ['F10', 'A2', 'A3', 'A4', 'A5']) await cell(page, name).click();
      await page.keyboard.type('f10\nb6\n\n');
      await expectFiredAt(page, 'A2', 'A3', 'A4', 'A5', 'B6');
    });

    test('places the ship that was typed', async ({ page }) => {
      await page.goto('#/versus');
      await button(page, 'Clear').click();
      await cell(page, 'A1', 'Your fleet').focus();
      await page.keyboard.type('destroyer h e5\n');
      await expect.poll(() => cellsLabelled(page, /ship/, 'Your fleet')).toEqual(['E5', 'F5']);
    });
  });
}

for (const keys of [
  ['Enter', 'Space'],
  ['Space', 'Enter'],
]) {
  test(`${keys.join(' and then ')} stops at the hand-over`, async ({ page }) => {
    await page.clock.install();
    await page.goto('#/hotseat', { waitUntil: 'networkidle' });
    await button(page, 'Start').focus();
    await stopTime(page);
    await page.keyboard.press(keys[0]);
    await expect(button(page, 'I’m ready')).toBeFocused();
    await page.clock.runFor(200);
    await page.keyboard.press(keys[1]);
    await page.clock.runFor(700);
    await expect(grid(page, 'Your fleet')).toHaveCount(0);
    await page.keyboard.press(keys[1]);
    await expect(grid(page, 'Your fleet')).toBeVisible();
  });
}
