import { readFile } from 'node:fs/promises';
import { button } from './page';

/** The name and bytes of the file that a button of the Share dialog saves. */
export async function savedPicture(page, label) {
  if (!(await button(page, label).isVisible())) await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 100_000 }),
    button(page, label).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
