// Simulations behind the review's figures and the Admiral's placement. `hindsight arena` measures strength.
import { describeMean } from '@/cli/terminal';
import { Arena, playSolo } from '@/engine/battleship/arena';
import { openCells } from '@/engine/battleship/evidence/evidence';
import { analyse } from '@/engine/battleship/odds';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { cellName } from '@/lib/coordinates';
import { meanOf, range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { shipCells } from '@/rules/battleship/placement';
import { LEVELS } from '@/rules/battleship/players';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { isOver, seatToMove, volleySize, winnerOf } from '@/rules/battleship/standing';
import { positionOf } from '@/rules/battleship/view';
import { fire, randomGame } from '../support/games';
import { playedBy, reviewsOf } from '../support/positions';

const GAMES = Number(process.env.GAMES ?? 300);
const RULES = { ...CLASSIC, announce: 'name' };
const figure = (values) => describeMean(meanOf(values));
const gamesBy = (level, rules) =>
  range(GAMES).map((seed) => playedBy(level, randomGame(rules, seed, true), seed));

console.log(`${GAMES} uniform fleets each (targets: accuracy rises with the level, and luck averages zero)`);
for (const level of LEVELS) {
  const summaries = gamesBy(level, RULES).map((game) => summariseShots(reviewsOf(game, 0)));
  const accuracy = figure(summaries.map((summary) => 100 * summary.accuracy));
  console.log(`  ${level}: accuracy ${accuracy}%, luck ${figure(summaries.map(({ luck }) => luck))}`);
}

/** The likeliest cells, with no thought for each other or for later. */
function likeliest(position, count) {
  const { chances, constraints } = analyse(position);
  const cells = openCells(constraints.evidence).sort((a, b) => chances[b] - chances[a]);
  return cells.slice(0, count).map((cell) => cellName(position.rules, cell));
}

function admiralBeatsCaptain(seed) {
  const game = randomGame(SALVO, seed);
  const admiral = seed % 2;
  while (!isOver(game)) {
    const seat = seatToMove(game);
    const level = seat === admiral ? 'admiral' : 'captain';
    fire(game, ...chooseTargets(level, positionOf(game, seat), volleySize(game, seat), seed));
  }
  return winnerOf(game) === admiral;
}

console.log('Shots to win a solo salvo game');
for (const level of LEVELS)
  console.log(`  ${level}: ${figure(gamesBy(level, SALVO).map(({ shots }) => shots.length))}`);
const fleetFor = (seed) => randomGame(SALVO, seed, true).layouts[1];
console.log(
  `  the likeliest cells: ${figure(range(GAMES).map((seed) => playSolo(SALVO, fleetFor(seed), likeliest).length))}`,
);
console.log(
  `Salvo duels that the Admiral wins against the Captain: ${figure(range(GAMES).map((seed) => 100 * admiralBeatsCaptain(seed)))}%`,
);

console.log('Fleets (target: the Admiral hides its own for longer, and favours no cell)');
for (const placer of ['captain', 'admiral']) {
  const fleets = range(10 * GAMES).map((seed) => unwrap(placeFleet(placer, RULES, seed)));
  const shares = Array(100).fill(0);
  for (const cell of fleets.flatMap((fleet) =>
    fleet.flatMap((placement, ship) => shipCells(RULES, ship, placement)),
  )) {
    shares[cell] += 100 / fleets.length;
  }
  const shotsOf = (level, games) => {
    const arena = new Arena({ level, rules: RULES, seed: 1, fleets });
    return figure(range(games).map((game) => arena.play(game).cells.length));
  };
  const greedy = figure(fleets.slice(0, GAMES).map((fleet) => playSolo(RULES, fleet, likeliest).length));
  console.log(
    `  placed by the ${placer}: cells used ${Math.min(...shares).toFixed(0)}% to ${Math.max(...shares).toFixed(0)}% of the time`,
  );
  console.log(
    `    shots: the likeliest cell ${greedy}, admiral ${shotsOf('admiral', GAMES)}, captain ${shotsOf('captain', fleets.length)}`,
  );
}
