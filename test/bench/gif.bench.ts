// The size of a replay's GIF, and the time from the press to the file. Run `npm run build` first.
import { savedPicture } from '../browser/support/pictures';
import { longGame, replayOf, skilledGame, sweptField } from '../support/finishedGames';
import { inChromium } from './support/page';

const GAMES = {
  'Solo, well played': () => skilledGame(11, true),
  'A duel, well played': () => skilledGame(11, false),
  'A duel of random shots': () => longGame(11, false),
  'Minesweeper, Expert': () => sweptField('expert', 11),
};

void inChromium(async (openPage) => {
  for (const [name, play] of Object.entries(GAMES)) {
    const [page, record] = [await openPage(), play()];
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(replayOf(record));
    const start = performance.now();
    const { bytes } = await savedPicture(page, 'Save GIF');
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    console.log(`${name}: ${record.moves.length} moves, ${Math.ceil(bytes.length / 1000)} kB, ${seconds} s`);
    await page.close();
  }
});
