import { expect } from '@playwright/test';
import {
  button,
  cell,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  grid,
  PHONE,
  slider,
  test,
  withSettings,
} from './support/page';

async function playRuleFile(page, text) {
  await page.goto('#/rules');
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'big.ini', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(page.getByRole('status')).toContainText('big.ini');
  await button(page, 'Play these rules').click();
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`an 80×80 board pans, zooms and follows the last shot at ${viewport.width}×${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await playRuleFile(page, 'Board: 80x80\nBoat: Carrier, 5');
    await expect(cell(page, 'A1')).toBeInViewport({ ratio: 1 });
    const { width, x, y } = await cell(page, 'A1').boundingBox();
    expect(width).toBeGreaterThanOrEqual(24);
    expect(await grid(page).getByRole('gridcell').count()).toBeLessThan(1200);
    await expectNoScrolling(page);

    await expect(button(page, 'Zoom in on Enemy waters')).toBeVisible();
    await page.mouse.move(x + 150, y + 150);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 20, { steps: 4 });
    await page.mouse.up();
    await expect(cell(page, 'A1')).not.toBeInViewport();
    await expect(slider(page)).toHaveValue('0');

    if (viewport !== DESKTOP) await button(page, 'Keyboard').click();
    await page.getByLabel('Type a target').fill('BZ60');
    await page.keyboard.press('Enter');
    await expect(cell(page, 'BZ60')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('BZ', { exact: true })).toBeInViewport();

    await cell(page, 'BZ60').focus();
    await page.keyboard.press('Control+End');
    await expect(cell(page, 'CB80')).toBeFocused();
    await expect(cell(page, 'CB80')).toBeInViewport({ ratio: 0.9 });

    await button(page, 'Zoom in on Enemy waters').click();
    expect((await cell(page, 'CB80').boundingBox()).width).toBeGreaterThan(width);
    if (viewport === PHONE) await expectAccessible(page);
  });
}

test('a file dropped on the page is read, and its rules export again', async ({ page }) => {
  await page.goto('#/rules');
  await expect(button(page, 'Export .ini')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[Board]\nx=81\ny=8\n[Ships]\nPunt=2'], 'wide.ini'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByText('81 wide, 8 high')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export .ini').click()]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toMatch(
    /Board: 81x8\s+Boat: Punt, 2/,
  );
});

test('the overview shows every ship, though it has fewer pixels than the board has cells', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await withSettings(page, { mode: 'hotseat' });
  const layout = [0, 11, 22, 33, 44].map((row) => ({
    ship: 'raft',
    positions: [
      [row, row],
      [row + 1, row],
    ],
  }));
  await playRuleFile(
    page,
    JSON.stringify({ width: 80, height: 80, shipTypes: { raft: { size: 2, count: 5 } }, layout }),
  );
  await expect(button(page, 'Start')).toBeVisible();
  const paintedRows = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const rows = [...data.keys()]
        .filter((index) => data[index] > 0)
        .map((index) => Math.floor(index / 4 / canvas.width));
      return canvas.height <= canvas.clientHeight && new Set(rows).size;
    });
  await expect.poll(paintedRows).toBe(5);
});
