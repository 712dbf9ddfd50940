// Series of ten in which one side answers the other: the Admiral against hiders who watch it, and its own fleets
// against two hunters. `PART` picks rows by a word of their names, and `SERIES` and `SEED` set the games.
import { drawFleet } from '@/engine/battleship/belief/drawFleet';
import { emptyFleetOf } from '@/engine/battleship/belief/habits';
import { cellsOf } from '@/engine/battleship/evidence/box';
import { weighed } from '@/engine/battleship/evidence/constraints';
import { oddsOf } from '@/engine/battleship/odds';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { playSolo } from '@/engine/battleship/referee';
import { cellName } from '@/lib/coordinates';
import { meanOf, range, sum } from '@/lib/lists';
import { createRandom, mixSeed, pick } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { cpuTime } from '../support/cpuTime';

const { PART = '', SERIES = '30', SEED = '9000' } = process.env;
const NAMES = range(100).map((cell) => cellName(CLASSIC, cell));
const mean = (values) => meanOf(values).mean;
const shotTimes = [];

function admiral(position, past, seed) {
  let cells;
  shotTimes.push(
    cpuTime(
      () => (cells = chooseTargets('admiral', { ...position, hider: { kind: 'person', past } }, 1, seed)),
    ),
  );
  return cells;
}

function plainOdds(position, _, seed) {
  const fired = new Set(position.reports.map(({ cell }) => cell));
  const chances = unwrap(oddsOf(position)).chances.map((chance, cell) =>
    fired.has(NAMES[cell]) ? -1 : chance,
  );
  const most = Math.max(...chances);
  return [
    pick(
      createRandom(mixSeed(seed, fired.size)),
      NAMES.filter((_, cell) => chances[cell] > most - 1e-12),
    ),
  ];
}

const drawn = (weigh, seed) =>
  unwrap(
    drawFleet(
      CLASSIC,
      emptyFleetOf(CLASSIC).map((ships) => weighed(CLASSIC, ships, (box) => weigh(cellsOf(CLASSIC, box)))),
      createRandom(seed),
    ),
  );

/** A place that the hunts reached one shot later is 16% likelier. A cell that was never fired at counts as shot 60. */
function whereItCameLate(past, seed) {
  const hunts = past.map(({ hunt }) => NAMES.map((name) => hunt.indexOf(name) + 1 || 60));
  const usualTime = (cells) => mean(hunts.map((times) => Math.min(...cells.map((cell) => times[cell]))));
  return drawn((cells) => (past.length > 0 ? Math.exp(0.15 * usualTime(cells)) : 1), seed);
}

/** A place whose cells are each one point of chance colder is so many times likelier. */
const dodging = (times) => (past, seed) => {
  const { chances } = unwrap(oddsOf({ rules: CLASSIC, reports: [], hider: { kind: 'person', past } }));
  return drawn((cells) => times ** (-100 * mean(cells.map((cell) => chances[cell]))), seed);
};

const admirals = (past, seed) => unwrap(placeFleet('admiral', CLASSIC, seed, past));

function playSeries(hide, hunt, series) {
  const past = [];
  for (const game of range(10)) {
    const seed = mixSeed(Number(SEED), series, game);
    const fleet = hide(past, seed);
    const reports = playSolo(CLASSIC, fleet, (position) => hunt(position, past, seed + 1));
    past.push({ fleet, hunt: reports.map(({ cell }) => cell) });
  }
  return sum(past.map(({ hunt: shots }) => shots.length)) / 10;
}

const ROWS = [
  ['The Admiral, against one who hides where it came late', whereItCameLate, admiral, 'at most 42'],
  ['The Admiral, against one who dodges its map gently', dodging(1.3), admiral, 'under 49'],
  ['The Admiral, against one who dodges its map hard', dodging(3), admiral, 'under 49'],
  ["The Admiral's fleets, hunted by plain odds", admirals, plainOdds, 'at least 52'],
  ["The Admiral's fleets, hunted by itself", admirals, admiral, 'at least 44'],
];

for (const [name, hide, hunt, target] of ROWS.filter(([row]) => row.includes(PART))) {
  const { mean: shots, standardError } = meanOf(
    range(Number(SERIES)).map((series) => playSeries(hide, hunt, series)),
  );
  console.log(`${name}: ${shots.toFixed(1)} ± ${standardError.toFixed(1)} shots (target: ${target})`);
}
if (shotTimes.length > 0) {
  shotTimes.sort((a, b) => a - b);
  const [median, worst] = [shotTimes[shotTimes.length >> 1], shotTimes.at(-1)].map((time) => time.toFixed(1));
  console.log(`The Admiral's shot: median ${median} ms, worst ${worst} ms (targets: 20 and 400)`);
}
