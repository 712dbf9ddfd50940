import { expect } from '@playwright/test';
import { CLASSIC } from '@/rules/battleship/presets';
import { shipsOf } from '../support/games';
import {
  button,
  cell,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  grid,
  labelsOf,
  PHONE,
  slider,
  test,
  tile,
  withSettings,
} from './support/page';

const OWN = 'Your fleet';
const SMALL = { ...CLASSIC, width: 5, height: 4, ships: shipsOf(3, 2, 2) };

/** Presses whatever the screen asks for next, firing at the first open cells, until the game ends. */
async function playToTheEnd(page, press) {
  const next = page.getByRole('button', { name: /^(Start|I’m ready|Pass the device|Play again)$/ });
  const ownTurn = page.getByRole('status').filter({ hasText: /Your turn/ });
  const volley = page.getByRole('button', { name: /^Fire \d/ });
  const open = grid(page).locator('[aria-label$="unknown"]').first();
  for (;;) {
    await expect(next.or(ownTurn)).toBeVisible();
    if (await button(page, 'Play again').isVisible()) return;
    if (await next.isVisible()) await press(next);
    else if (!(await volley.isVisible())) await press(open);
    else {
      const size = Number((await volley.innerText()).split('/')[1]);
      for (let marked = 0; marked < size; marked++) await press(open);
      await press(volley);
    }
  }
}

for (const [mode, rules, viewport] of [
  ['Computer', { ...CLASSIC, salvo: true }, PHONE],
  ['Computer', CLASSIC, DESKTOP],
  ['Two players', SMALL, DESKTOP],
  ['Two players', { ...SMALL, salvo: true }, DESKTOP],
]) {
  const byTouch = viewport === PHONE;
  test.describe(`${mode}, ${rules.salvo ? 'salvo' : 'single shots'}${byTouch ? ', by touch on a phone' : ''}`, () => {
    test.use({ viewport, hasTouch: byTouch });

    test('is played to the end, and replays both boards', async ({ page }) => {
      const press = (target) => (byTouch ? target.tap() : target.click());
      await withSettings(page, { pace: 'instant', rules });
      await page.goto('#/');
      await press(mode === 'Computer' ? button(page, 'Play the computer') : tile(page, mode));
      await playToTheEnd(page, press);

      await expect(page.getByRole('status')).toContainText(/won in|You lost/);
      await expectNoScrolling(page);
      await expectAccessible(page);
      expect((await labelsOf(page)).filter((label) => /ship |hit|sunk/.test(label))).toHaveLength(
        rules.width === 10 ? 17 : 7,
      );
      await slider(page).fill('0');
      expect([...(await labelsOf(page)), ...(await labelsOf(page, OWN))].join()).not.toMatch(/miss|hit|sunk/);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a ship is dragged by a finger and turned by a tap', async ({ page }) => {
    await page.goto('#/versus?level=cadet');
    await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await button(page, 'Clear').tap();
    await cell(page, 'A1', OWN).tap();

    const touch = await page.context().newCDPSession(page);
    for (const [type, name] of [
      ['touchStart', 'B1'],
      ['touchMove', 'C5'],
      ['touchMove', 'E10'],
      ['touchEnd'],
    ]) {
      const box = name && (await cell(page, name, OWN).boundingBox());
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: box ? [{ x: box.x + 14, y: box.y + 14 }] : [],
      });
    }
    await expect(page.getByRole('status')).toContainText('The carrier runs across from D10.');
    await cell(page, 'F10', OWN).tap();
    await expect(page.getByRole('status')).toContainText('The carrier runs down from D6.');
  });

  test('a tap swaps the boards, and the scrubber stays in view', async ({ page }) => {
    await withSettings(page, { pace: 'countdown' });
    await page.goto('#/versus');
    await button(page, 'Start').tap();
    const widthOf = async (name) => (await cell(page, 'A1', name).boundingBox()).width;
    expect(await widthOf('Enemy waters')).toBeGreaterThanOrEqual(28);
    await cell(page, 'J10').tap();
    await expect(page.getByRole('status')).toContainText(/Captain’s turn: \d…/);
    await button(page, 'Swap the boards').tap();
    expect(await widthOf(OWN)).toBeGreaterThanOrEqual(28);
    await expectAccessible(page);
    await expect(slider(page)).toBeInViewport({ ratio: 1 });
    await expectNoScrolling(page);
  });

  test('the hand-over and the rules editor are accessible', async ({ page }) => {
    await page.goto('#/hotseat');
    await button(page, 'Start').tap();
    await expect(button(page, 'I’m ready')).toBeFocused();
    await expectAccessible(page);
    await page.goto('#/rules');
    await expect(grid(page, 'Preview')).toBeAttached();
    await expectAccessible(page);
  });
});

test('every state of a cell can be told apart in greyscale', async ({ page }) => {
  await page.goto('#/');
  await tile(page, 'How to play').click();
  const swatches = page.getByRole('list', { name: 'What the marks mean' }).locator('li > span');
  await expect(swatches).toHaveCount(8);
  await page.addStyleTag({ content: 'html { filter: grayscale(1) }' });
  const pictures = [];
  for (const swatch of await swatches.all())
    pictures.push((await swatch.screenshot({ animations: 'disabled' })).toString('base64'));
  expect(new Set(pictures).size).toBe(8);
});
