// Checks the prices under a belief. Against one hider, the difference in mean cost between two ways of searching
// should be the difference in their true mean shots. HIDERS=admiral,rim runs those rows, and GAMES sets their size.
import { drawFleet } from '@/engine/battleship/belief/drawFleet';
import { emptyFleetOf } from '@/engine/battleship/belief/habits';
import { cellsOf } from '@/engine/battleship/evidence/box';
import { weighed } from '@/engine/battleship/evidence/constraints';
import { analyse } from '@/engine/battleship/odds';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { Prices } from '@/engine/battleship/prices/prices';
import { playSolo } from '@/engine/battleship/referee';
import { cellName, cellNamed } from '@/lib/coordinates';
import { meanOf, range, sum } from '@/lib/lists';
import { createRandom, mixSeed } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { SEARCHES } from './pricing/shooters';

const GAMES_PRICED = Number(process.env.GAMES ?? 20);
const GAMES_FOR_A_TRUE_MEAN = 600;
/** Each row's games are shared among so many histories, since a belief is dear to work out. */
const HISTORIES = 10;

const atRandom = (seed) => unwrap(randomLayout(CLASSIC, createRandom(seed)));
const likeTheAdmiral = (seed, past) => unwrap(placeFleet('admiral', CLASSIC, seed, past));

function byWeight(weigh) {
  const groups = emptyFleetOf(CLASSIC).map((ships) =>
    weighed(CLASSIC, ships, (box) => weigh(cellsOf(CLASSIC, box))),
  );
  return (seed) => unwrap(drawFleet(CLASSIC, groups, createRandom(seed)));
}

const isOnRim = (cell) => [cell % 10, Math.floor(cell / 10)].some((place) => place % 9 === 0);
const onTheRim = byWeight((cells) => (cells.every(isOnRim) ? 25 : 1));
const inTheSouth = byWeight((cells) => Math.exp(sum(cells) / cells.length / 20));

const HIDERS = [
  ['random', 'random', atRandom, 0],
  ['random', 'person', atRandom, 5],
  ['admiral', 'admiral', likeTheAdmiral, 0],
  ['admiral', 'admiral', likeTheAdmiral, 5],
  ['rim', 'person', onTheRim, 0],
  ['rim', 'person', onTheRim, 1],
  ['rim', 'person', onTheRim, 5],
  ['south', 'person', inTheSouth, 5],
];

/** The Captain hunted the earlier fleets, so that every search meets the same hider. */
function historyOf(hide, games, seed) {
  const past = [];
  for (const game of range(games)) {
    const fleet = hide(mixSeed(seed, game, 2), past);
    const hunt = playSolo(CLASSIC, fleet, (position) => chooseTargets('captain', position, 1, seed + game));
    past.push({ fleet, hunt: hunt.map(({ cell }) => cell) });
  }
  return past;
}

function play(search, fleet, game) {
  const aim = SEARCHES[search](mixSeed(game, 1));
  return playSolo(CLASSIC, fleet, (...turn) => aim(...turn).map((cell) => cellName(CLASSIC, cell)));
}

function priceOf(reports, hider) {
  const moves = reports.map(({ cell }, shot) => {
    const prices = new Prices(analyse({ rules: CLASSIC, reports: reports.slice(0, shot), hider }));
    const cost = prices.costOf(prices.compare([cellNamed(CLASSIC, cell)])[0]);
    return { cost, expected: shot === 0 ? prices.forecast().remaining : 0 };
  });
  return { expected: moves[0].expected, cost: sum(moves.map(({ cost }) => cost)) };
}

const shown = ({ mean, standardError }) => `${mean.toFixed(1)} ± ${standardError.toFixed(1)}`;

function check(name, kind, hide, seen) {
  const histories = range(HISTORIES).map((seed) => historyOf(hide, seen, seed));
  const games = range(GAMES_FOR_A_TRUE_MEAN).map((game) => {
    const past = histories[game % HISTORIES];
    const fleet = hide(mixSeed(game, 0), past);
    return { past, hunts: Object.keys(SEARCHES).map((search) => play(search, fleet, game)) };
  });
  const priced = games
    .slice(0, GAMES_PRICED)
    .map(({ past, hunts }) => hunts.map((reports) => priceOf(reports, { kind, past })));
  const shots = games.map(({ hunts }) => hunts.map(({ length }) => length));
  const costs = priced.map((row) => row.map(({ cost }) => cost));
  console.log(`${name}, taken as ${kind}, ${seen} fleets seen`);
  const searches = Object.keys(SEARCHES);
  searches.forEach((search, index) => {
    const price = meanOf(priced.map((row) => row[index].expected + row[index].cost));
    console.log(
      `  ${search}: ${shown(meanOf(shots.map((row) => row[index])))} shots, priced ${shown(price)}`,
    );
  });
  searches.forEach((search, a) => {
    const b = (a + 1) % searches.length;
    const [truth, cost] = [shots, costs].map((rows) => meanOf(rows.map((row) => row[a] - row[b])));
    const isMet = Math.abs(cost.mean - truth.mean) <= Math.max(3, 0.3 * Math.abs(truth.mean));
    console.log(
      `  ${search} less ${searches[b]}: ${shown(truth)} shots, ${shown(cost)} cost${isMet ? '' : ' MISSED'}`,
    );
  });
}

console.log(`${GAMES_PRICED} games priced a search (target: differences within 3 shots or 30%)`);
for (const hider of HIDERS) {
  if (process.env.HIDERS?.split(',').includes(hider[0]) ?? true) check(...hider);
}
