// Makes the README's GIF with the product's own Save GIF, and the picture that links preview with.
// Run `npm run build` first, and again afterwards to serve the new preview.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { savedPicture } from '../browser/support/pictures';
import { replayOf, skilledGame } from '../support/finishedGames';
import { inChromium } from './support/page';

/** A short duel that is won by one hit. */
const SEED = 3;

const inProject = (path) => join(__dirname, '../..', path);

void inChromium(async (openPage) => {
  const page = await openPage([], { width: 1200, height: 630 });
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('#/');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.screenshot({
    path: inProject('public/preview.jpg'),
    quality: 80,
    style: 'nav, header button { visibility: hidden }',
  });

  await page.goto(replayOf(skilledGame(SEED, false)));
  await writeFile(inProject('docs/replay.gif'), (await savedPicture(page, 'Save GIF')).bytes);
});
