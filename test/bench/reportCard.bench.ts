// How soon the page has a standard game's report card, from the last shot. Run `npm run build` first.
import { range } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { winnerOf } from '@/rules/battleship/standing';
import { cell } from '../browser/support/page';
import { randomGame } from '../support/games';
import { playedBy } from '../support/positions';
import { idOf, recordOf } from '../support/records';
import { inChromium, median } from './support/page';

const GAMES = 5;

/** The Captain's games that the first seat wins, each one shot from its end. */
function nearlyWon(solo) {
  const won = range(4 * GAMES)
    .map((seed) => playedBy('captain', randomGame(CLASSIC, seed, solo), seed))
    .filter((game) => winnerOf(game) === 0);
  return won.slice(0, GAMES).map((game, index) => {
    const record = recordOf(game, { id: idOf(index + 1) });
    if (!solo) Object.assign(record, { mode: 'versus' }).seats[1].level = 'captain';
    return { record: { ...record, moves: record.moves.slice(0, -1) }, last: game.shots.at(-1).cell };
  });
}

void inChromium(async (open) => {
  for (const solo of [true, false]) {
    const times = [];
    for (const { record, last } of nearlyWon(solo)) {
      // A new page each time, so that the worker starts cold.
      const page = await open([record]);
      await page.goto(`#/game/${record.id}`);
      await cell(page, last).waitFor();
      times.push(
        await page.evaluate(`(async () => {
          const start = performance.now();
          document.querySelector('[aria-label="Enemy waters"] [aria-label^="${last},"]').click();
          while (!document.querySelector('[aria-label="Result"][aria-busy="false"]')) {
            await new Promise((next) => setTimeout(next, 5));
            if (performance.now() - start > 60000) throw new Error('No card appeared.');
          }
          return performance.now() - start;
        })()`),
      );
      await page.close();
    }
    console.log(
      `The card of a ${solo ? 'solo game' : 'duel'}: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms of ${times.length} (target 1000 ms)`,
    );
  }
});
