import { expect } from '@playwright/test';
import { cell, grid } from './page';

export const square = (page, name) => cell(page, name, 'Minefield');

export const expectSquare = (page, name, state) =>
  expect(square(page, name)).toHaveAttribute('aria-label', `${name}, ${state}`);

export const chooseFile = (page, name, content) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** Starts a game on known mines, given as `[column, row]`. */
export async function openMinefield(page, width, height, mines) {
  await page.goto('#/minesweeper');
  await chooseFile(page, 'board.mbf', [
    width,
    height,
    mines.length >> 8,
    mines.length & 0xff,
    ...mines.flat(),
  ]);
  await grid(page, 'Minefield').waitFor();
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
