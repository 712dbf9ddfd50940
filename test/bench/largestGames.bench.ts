// The engine's longest jobs, in CPU time: whole reviews where the odds are estimated, and the largest volley.
// PART=russian picks one of them.
import { chooseTargets } from '@/engine/battleship/opponents';
import { parOf } from '@/engine/battleship/review/reviewFleet';
import { cellCount, cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { NO_SHIP } from '@/rules/battleship/gameIndex';
import { RUSSIAN } from '@/rules/battleship/presets';
import { cpuTime } from '../support/cpuTime';
import { fire, randomGame, shipsOf } from '../support/games';
import { cardOf, playedBy, positionIn, squareBoard } from '../support/positions';

function report(name, inputs, work, target = '') {
  const times = inputs.map((input) => (cpuTime(() => work(input)) / 1000).toFixed(2));
  console.log(`${name}: ${times.join(', ')} s${target && ` (target: ${target})`}`);
}

const review = (game) => cardOf(game, 0);
const captainsGame = (rules, seed) => playedBy('captain', randomGame(rules, seed, true), seed);

/** A hit on each of two ships, and then 48 misses. */
function twoHitsLeftOpen(seed) {
  const game = randomGame(squareBoard(100, { announce: 'outline' }), seed, true);
  const { occupant } = game.waters[1];
  const cells = shuffled(createRandom(seed + 1), range(cellCount(game.rules)));
  const hits = [0, 1].map((ship) => cells.find((cell) => occupant[cell] === ship));
  const misses = cells.filter((cell) => occupant[cell] === NO_SHIP).slice(0, 48);
  for (const cell of [...hits, ...misses]) fire(game, cellName(game.rules, cell));
  return game;
}

const PARTS = {
  russian() {
    const games = range(3).map((seed) => captainsGame(RUSSIAN, seed));
    report('Review of a Russian game', games, review, '2 s');
  },
  par() {
    report('Par of a Russian fleet', [randomGame(RUSSIAN, 0, true)], (game) =>
      parOf(RUSSIAN, game.layouts[1]),
    );
  },
  openHits() {
    report('Review of 50 shots on 100×100, with two hits left open', [twoHitsLeftOpen(0)], review, '4 s');
  },
  longGame() {
    const game = captainsGame(squareBoard(80, { announce: 'outline' }), 0);
    report(`Review of ${game.shots.length} shots on 80×80`, [game], review);
  },
  volley() {
    for (const longest of [5, 100]) {
      const ships = shipsOf(...range(100).map((ship) => 1 + (ship % longest)));
      report(
        `The Admiral's volley on 100×100 at 100 ships of 1 to ${longest} cells, after 0, 1 and 10 random ones`,
        [0, 1, 10].map((moves) => positionIn('random', squareBoard(100, { ships, salvo: true }), 0, moves)),
        (position) => chooseTargets('admiral', position, 100, 1),
        '1 s',
      );
    }
  },
};

for (const part of process.env.PART ? [process.env.PART] : Object.keys(PARTS)) PARTS[part]();
