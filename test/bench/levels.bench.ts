// Simulations behind the review's figures and salvo's. `hindsight arena` measures strength.
import { describeMean } from '@/cli/terminal';
import { openCells } from '@/engine/battleship/evidence/evidence';
import { analyse } from '@/engine/battleship/odds';
import { chooseTargets } from '@/engine/battleship/opponents';
import { playSolo } from '@/engine/battleship/referee';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { cellName } from '@/lib/coordinates';
import { meanOf, range } from '@/lib/lists';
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
