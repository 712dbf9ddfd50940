import { expect } from '@playwright/test';
import { fingersOn, holdKey, middleOf, offset, stopTime } from './support/hands';
import { button, cell, DESKTOP, grid, labelsOf, PHONE, slider, test } from './support/page';

const OWN = 'Your fleet';
/** Longer than the second half of any double press. */
const A_WHILE = 700;

const marksOn = async (page) => (await labelsOf(page)).filter((label) => /miss|hit|sunk/.test(label));

async function openWithTimeStopped(page, route, ready) {
  await page.clock.install();
  await page.goto(route, { waitUntil: 'networkidle' });
  await ready.waitFor();
  await stopTime(page);
}

async function pressInTurn(page, ...names) {
  for (const name of names) {
    await button(page, name).press('Enter');
    await page.clock.runFor(A_WHILE);
  }
}

test.describe('two players on one device', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => openWithTimeStopped(page, '#/hotseat', button(page, 'Start')));
  const beginFiring = (page) => pressInTurn(page, 'Start', 'I’m ready', 'Start', 'I’m ready');

  test('go from turn to turn with Enter alone', async ({ page }) => {
    await beginFiring(page);
    await expect(cell(page, 'A1')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(button(page, 'Pass the device')).toBeFocused();
    await page.clock.runFor(A_WHILE);
    await pressInTurn(page, 'Pass the device', 'I’m ready');

    await pressInTurn(page, 'Keyboard');
    await expect(page.getByLabel('Type a target')).toBeFocused();
    await page.keyboard.type('B2');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Pass the device')).toBeFocused();
  });

  for (const key of ['Enter', 'Space']) {
    test(`holding ${key} on a shot fires it and no more`, async ({ page }) => {
      await beginFiring(page);
      await page.keyboard.down(key);
      await page.clock.runFor(A_WHILE);
      await holdKey(page, key);
      await expect(button(page, 'Pass the device')).toBeFocused();
      expect(await marksOn(page)).toHaveLength(1);
    });

    test(`drumming on ${key} fires one shot and no more`, async ({ page }) => {
      await beginFiring(page);
      for (let press = 0; press < 9; press++) {
        await page.keyboard.press(key);
        await page.clock.runFor(250);
      }
      await expect(button(page, 'Pass the device')).toBeFocused();
      expect(await marksOn(page)).toHaveLength(1);
    });

    test(`a double ${key} on Pass the device stops at the hand-over`, async ({ page }) => {
      await beginFiring(page);
      await cell(page, 'A1').press('Enter');
      await page.clock.runFor(A_WHILE);
      await page.keyboard.press(key);
      await page.clock.runFor(300);
      await page.keyboard.press(key);
      await expect(button(page, 'I’m ready')).toBeFocused();
      await expect(grid(page, OWN)).toHaveCount(0);
    });
  }

  test('holding Enter on Start stops at the hand-over', async ({ page }) => {
    await button(page, 'Start').focus();
    await page.keyboard.down('Enter');
    await page.clock.runFor(A_WHILE);
    await holdKey(page, 'Enter');
    await expect(page.getByRole('status')).toContainText('It is your turn to place your fleet.');
  });

  test('a quick player who presses another key first does not wait', async ({ page }) => {
    await pressInTurn(page, 'Start', 'I’m ready', 'Start');
    for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('status')).toContainText('B1');
  });

  test('a second tap on I’m ready fires nothing, and a tap elsewhere fires at once', async ({ page }) => {
    await pressInTurn(page, 'Start', 'I’m ready', 'Start');
    const [hand, spot] = [await fingersOn(page), await middleOf(button(page, 'I’m ready'))];
    await hand.tap(spot);
    const board = await grid(page).boundingBox();
    expect(spot.y).toBeLessThan(board.y + board.height);
    await page.clock.runFor(450);
    await hand.rest(450);
    await hand.tap(offset(spot, 6, -6));
    await hand.tap(await middleOf(cell(page, 'A1')));
    await expect.poll(() => marksOn(page)).toEqual([expect.stringMatching(/^A1,/)]);
  });
});

test.describe('a double click', () => {
  test.use({ viewport: PHONE });

  async function doubleClick(page, target, changed) {
    const { x, y } = await middleOf(target);
    await page.mouse.click(x, y);
    await changed();
    await page.mouse.click(x + 2, y);
  }

  test('neither answers its own question nor takes a hint two steps', async ({ page }) => {
    await openWithTimeStopped(page, '#/solo/sample', grid(page));
    await doubleClick(page, button(page, 'Hint'), () => button(page, 'Show odds').waitFor());
    await expect(button(page, 'Show odds')).toBeVisible();

    await button(page, 'Options').click();
    await doubleClick(page, button(page, 'Give up'), () => button(page, 'Yes, give up').waitFor());
    await expect(button(page, 'Keep playing')).toBeVisible();
  });

  test('on Start does not land on the next screen', async ({ page }) => {
    await openWithTimeStopped(page, '#/versus', button(page, 'Start'));
    await doubleClick(page, button(page, 'Start'), () => grid(page).waitFor());
    await expect(button(page, 'Keyboard')).toHaveAttribute('aria-expanded', 'false');
    await expect(button(page, 'Hint')).toBeVisible();
  });

  test('on Miss, like a double M, marks one cell of the analysis board', async ({ page }) => {
    const advised = () => expect(page.getByRole('status')).toContainText('Fire at');
    await page.clock.install();
    await page.goto('#/analysis');
    await advised();
    await stopTime(page);
    const marked = (count) => async () => {
      await expect.poll(() => marksOn(page)).toHaveLength(count);
      await advised();
    };
    await doubleClick(page, button(page, 'Miss'), marked(1));
    await page.keyboard.press('m');
    await marked(2)();
    await page.keyboard.press('m');
    await page.clock.runFor(A_WHILE);
    await holdKey(page, 'm');
    await marked(3)();
  });

  test('on Next shot is two steps, and a held Enter goes on stepping', async ({ page }) => {
    await page.goto('#/solo/sample');
    for (const name of ['A1', 'A2', 'A3', 'A4', 'A5', 'A6']) await cell(page, name).click();
    await button(page, 'Replay buttons').click();
    await button(page, 'First shot').click();
    await button(page, 'Next shot').dblclick();
    await expect(slider(page)).toHaveValue('2');
    await holdKey(page, 'Enter', 2);
    await expect(slider(page)).toHaveValue('5');
  });
});

test.describe('a mouse', () => {
  test.use({ viewport: DESKTOP });

  test('that slips 3 px over a border fires at the cell that it pressed', async ({ page }) => {
    await page.goto('#/solo/sample');
    const { x, y, width } = await cell(page, 'E5').boundingBox();
    await page.mouse.move(x + width - 1, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width + 2, y + 20);
    await page.mouse.up();
    await expect.poll(() => marksOn(page)).toEqual([expect.stringMatching(/^E5,/)]);
  });

  test('drags the scrubber back from the last shot a step at a time', async ({ page }) => {
    await page.goto('#/solo/sample');
    await grid(page).waitFor();
    await grid(page)
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.slice(20, 70).forEach((each) => each.click()));
    await expect(slider(page)).toHaveValue('50');
    const { x, y, width, height } = await slider(page).boundingBox();
    await page.mouse.move(x + width - 9, y + height - 10);
    await page.mouse.down();
    const seen = new Set();
    for (let back = 0; back < width / 8; back += 5) {
      await page.mouse.move(x + width - 9 - back, y + height - 10);
      seen.add(await slider(page).inputValue());
    }
    expect([...seen].slice(0, 6)).toEqual(['50', '49', '48', '47', '46', '45']);
  });
});

test('a tap on the player’s own board, once swapped, says why it does nothing', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/versus');
  await button(page, 'Start').click();
  await button(page, 'Swap the boards').click();
  await expect(page.getByRole('heading', { name: /^Your fleet/ })).toBeInViewport();
  await cell(page, 'B2', OWN).click();
  await expect(page.getByRole('status')).toContainText('This is your fleet. Fire on the other board.');
  await button(page, 'Swap the boards').click();
  await expect(page.getByRole('status')).not.toContainText('This is your fleet');
});

test('a volley that is pasted is never cut short', async ({ page }) => {
  await page.goto('#/solo?rules=salvo');
  const line = page.getByLabel('Type a target');
  await line.focus();
  await page.keyboard.insertText(['A1', 'B2', 'C3', 'D4', 'E5'].join(' '.repeat(80)));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Fire 5/5')).toBeVisible();
  await page.keyboard.insertText('A1 '.repeat(700));
  expect(await line.evaluate((input) => input.validationMessage)).toBe(
    'A line can have at most 2,000 characters.',
  );
});
