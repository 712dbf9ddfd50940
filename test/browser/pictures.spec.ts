import { expect } from '@playwright/test';
import { longGame, replayOf, sweptField } from '../support/finishedGames';
import { soloRecord } from '../support/records';
import { button, expectAccessible, PHONE, test } from './support/page';
import { savedPicture } from './support/pictures';

/** By the browser's own decoder: the size, and a hash of each frame asked for, within a square at the left. */
const decoded = (page, bytes, type, frames = [0]) =>
  page.evaluate(
    async ([base64, type, frames]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount } = decoder.tracks.selectedTrack;
      const facts = { frameCount, boards: [] };
      for (const frame of frames) {
        const { image } = await decoder.decode({ frameIndex: (frame + frameCount) % frameCount });
        facts.size = [image.displayWidth, image.displayHeight];
        const pen = new OffscreenCanvas(Math.min(...facts.size), Math.min(...facts.size)).getContext('2d');
        pen.drawImage(image, 0, 0);
        const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
        facts.boards.push(new Uint8Array(await crypto.subtle.digest('SHA-1', data)).join());
      }
      return facts;
    },
    [bytes.toString('base64'), type, frames],
  );

for (const [kind, record] of [
  ['battleship', longGame(1, false)],
  ['minesweeper', sweptField('expert', 1)],
]) {
  test(`a long game of ${kind} saves as an image, and as a GIF under 1 MB`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(replayOf(record));
    const image = await savedPicture(page, 'Save image');
    expect(image.name).toMatch(new RegExp(`^hindsight-${kind}-.*\\.png$`));
    expect((await decoded(page, image.bytes, 'image/png')).size).toEqual([2400, 1260]);

    const gif = await savedPicture(page, 'Save GIF');
    expect(gif.bytes.length).toBeLessThan(1_000_000);
    const { frameCount, boards } = await decoded(page, gif.bytes, 'image/gif', [1, 50, -1]);
    expect(frameCount).toBeGreaterThan(Math.min(200, record.moves.length));
    expect(new Set(boards).size).toBe(3);
    await expect(page.getByText(`Saved ${gif.name}`)).toBeVisible();
    await expectAccessible(page);
  });
}

test('a daily’s image shows the same sea whatever the fleet, unlike any other game’s', async ({ page }) => {
  async function boardsOf(changes) {
    const boards = new Set();
    for (const seed of [1, 2]) {
      await page.goto('#/');
      await page.goto(replayOf({ ...longGame(seed, true), ...changes }));
      boards.add(
        (await decoded(page, (await savedPicture(page, 'Save image')).bytes, 'image/png')).boards[0],
      );
    }
    return boards.size;
  }
  expect([await boardsOf({ daily: '2027-01-01' }), await boardsOf({})]).toEqual([1, 2]);
});

test('the drawing code loads at the press, and a failed fetch can be tried again', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (document.title = files[0].type);
  });
  await page.goto(replayOf(soloRecord()));
  await button(page, 'Share').click();
  await page.route('**/assets/*.js', (route) => route.abort());
  await button(page, 'Save GIF').click();
  await expect(page.getByRole('alert')).toContainText('The picture could not be made');
  await page.unrouteAll();
  await savedPicture(page, 'Save GIF');
  await button(page, 'Send the picture…').click();
  await expect(page).toHaveTitle('image/gif');
});
