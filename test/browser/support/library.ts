import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, cell, slider } from './page';

export const expectShots = (page, count) => expect(slider(page)).toHaveValue(String(count));

export async function fireAt(page, cells) {
  for (const name of cells) await cell(page, name).click();
}

/** The text of the file that a click downloads. */
export async function downloadedBy(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return readFile(await download.path(), 'utf8');
}

export async function importText(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export const listedGames = (page) => page.getByRole('main').getByRole('listitem');

export const linkField = (page) => page.getByRole('dialog').getByRole('textbox', { name: 'Link' });

/** Opens the first row's menu, and gives one of its items. */
export async function rowAction(page, name) {
  await button(page, 'More').first().click();
  return page.getByRole('menuitem', { name });
}
