// The shooters that the prices are fitted on, and those kept out of the fit to check them.
// A shooter takes a game's seed, and gives a function from a position to its next cells. It may ask for the
// position's analysis and the Admiral's plan; those that never do are cheap enough to measure by brute force.
import { admiralTargets } from '@/engine/battleship/admiral/volley';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { openCells, openHits } from '@/engine/battleship/evidence/evidence';
import { randomFor } from '@/engine/battleship/opponents';
import { cadetTargets, captainTargets } from '@/engine/battleship/simpleLevels';
import { cellNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, pick, shuffled } from '@/lib/random';

const pointOf = (cell) => [cell % 10, Math.floor(cell / 10)];
const ringOf = (x, y) => Math.max(Math.abs(x - 4.5), Math.abs(y - 4.5));
const angleOf = (x, y) => (Math.atan2(y - 4.5, x - 4.5) + Math.PI) / 7;

/** Hunting orders on a 10×10 board: the lowest goes first. `noise` is fixed for each cell of a game. */
const ORDERS = {
  scattered: (x, y, { noise }) => noise,
  rows: (x, y) => 10 * y + x,
  diagonals: (x, y) => 10 * (x + y) + x,
  'an inward spiral': (x, y) => angleOf(x, y) - ringOf(x, y),
  'far from other shots': (x, y, { noise, fired }) =>
    noise / 2 - Math.min(20, ...fired.map(([u, v]) => Math.hypot(x - u, y - v))),
  'centre first': (x, y, { noise }) => 2 * noise + ringOf(x, y),
  'winding columns': (x, y) => 10 * x + (x % 2 ? 9 - y : y),
  'an outward spiral': (x, y) => angleOf(x, y) + ringOf(x, y),
  'corners first': (x, y, { noise }) => 2 * noise - Math.abs(x - 4.5) - Math.abs(y - 4.5),
  'edges first': (x, y, { noise }) => 2 * noise - ringOf(x, y),
  'a favourite area': (x, y, { noise, spot }) => 3 * noise + Math.hypot(x - spot[0], y - spot[1]),
  quarters: (x, y, { noise }) => 2 * Math.floor(y / 5) + Math.floor(x / 5) + noise,
  'near the last shot': (x, y, { noise, fired, spot }) => {
    const [u, v] = fired.at(-1) ?? spot;
    return noise + Math.hypot(x - u, y - v);
  },
};

/** Which pass over the board a cell belongs to. */
const PATTERNS = {
  'every cell': () => 0,
  chequerboard: (x, y) => (x + y) % 2,
  thirds: (x, y) => (x + y) % 3,
  'fourths, then halves': (x, y) => [0, 2, 1, 2][(x + y) % 4],
};

const LEVEL_TARGETS = { cadet: cadetTargets, captain: captainTargets };

/** Hunts in a fixed way. With the chance `attention`, it follows up an open hit as a level would. */
const habit =
  (order, pattern, { follows = 'captain', attention = 1, skipsGaps = false } = {}) =>
  (seed) => {
    const random = createRandom(seed);
    const noises = range(100).map(random);
    const spot = [9 * random(), 9 * random()];
    return (position, count) => {
      const evidence = evidenceOf(position);
      if (openHits(evidence).length > 0 && random() < attention) {
        return LEVEL_TARGETS[follows](evidence, count, random);
      }
      const open = openCells(evidence);
      const isOpen = new Set(open);
      const isGap = (cell) =>
        [cell - 10, cell + 10, cell % 10 > 0 && cell - 1, cell % 10 < 9 && cell + 1].every(
          (other) => !isOpen.has(other),
        );
      const fired = position.reports.map(({ cell }) => pointOf(cellNamed(position.rules, cell)));
      const rankOf = (cell) =>
        1e6 * Number(skipsGaps && isGap(cell)) +
        1e3 * PATTERNS[pattern](...pointOf(cell)) +
        ORDERS[order](...pointOf(cell), { noise: noises[cell], fired, spot });
      return lowest(open, rankOf, count);
    };
  };

const lowest = (cells, rankOf, count) =>
  cells
    .map((cell) => [cell, rankOf(cell)])
    .sort((a, b) => a[1] - b[1])
    .slice(0, count)
    .map(([cell]) => cell);

const level = (name) => (seed) => (position, count) =>
  LEVEL_TARGETS[name](evidenceOf(position), count, randomFor(position, seed));

const admiral = (seed) => (position, count, study) =>
  count === 1
    ? [pick(randomFor(position, seed), study().plan.shortlist())]
    : admiralTargets(study().analysis, count, randomFor(position, seed));

/** The Admiral, but for a share of moves fired anywhere. */
const slipping = (share) => (seed) => {
  const random = createRandom(seed);
  return (position, count, study) =>
    random() < share
      ? shuffled(random, openCells(evidenceOf(position))).slice(0, count)
      : admiral(seed)(position, count, study);
};

/** Draws cells in proportion to a power of their chance. */
const byChance = (power) => (seed) => {
  const random = createRandom(seed);
  return (position, count, study) => {
    const { chances, constraints } = study().analysis;
    const rankOf = (cell) => Math.log(-Math.log(random())) - power * Math.log(chances[cell] + 1e-9);
    return lowest(openCells(constraints.evidence), rankOf, count);
  };
};

const LEVEL_SHOOTERS = { cadet: level('cadet'), captain: level('captain'), admiral };

export const BY_THE_ODDS = {
  'slips 1 in 10': slipping(0.1),
  'slips 1 in 3': slipping(0.33),
  'chance to the 2nd': byChance(2),
  'chance to the 5th': byChance(5),
  'chance to the 50th': byChance(50),
};

const FITTED_ORDERS = Object.keys(ORDERS).slice(6);
const STYLES = [{}, { skipsGaps: true }, { follows: 'cadet' }, {}, { attention: 0.6, skipsGaps: true }];

export const FITTED_HABITS = {
  ...Object.fromEntries(
    FITTED_ORDERS.flatMap((order) => Object.keys(PATTERNS).map((pattern) => [order, pattern])).map(
      ([order, pattern], index) => [
        `${order}, ${pattern}`,
        habit(order, pattern, STYLES[index % STYLES.length]),
      ],
    ),
  ),
  'scattered, thirds': habit('scattered', 'thirds'),
  'scattered, seldom follows a hit': habit('scattered', 'chequerboard', { attention: 0.2 }),
  'quarters, never follows a hit': habit('quarters', 'every cell', { attention: 0 }),
};

/** None of these is in the fit, and nor is any order of theirs but the scattered one. */
export const UNSEEN_HABITS = {
  'A random hunt that lines up its hits': habit('scattered', 'every cell'),
  'The same on a chequerboard': habit('scattered', 'chequerboard'),
  'A chequerboard in reading order': habit('rows', 'chequerboard'),
  'Every cell in reading order': habit('rows', 'every cell'),
  'Every third diagonal in turn': habit('diagonals', 'thirds'),
  'A chequerboard by diagonals, firing around its hits': habit('diagonals', 'chequerboard', {
    follows: 'cadet',
  }),
  'A chequerboard in an inward spiral': habit('an inward spiral', 'chequerboard'),
  'Every cell in an inward spiral': habit('an inward spiral', 'every cell'),
  'As far as it can from its other shots': habit('far from other shots', 'every cell', { skipsGaps: true }),
  'At random, ignoring hits': habit('scattered', 'every cell', { attention: 0 }),
};

/** For the checks against hiders, none of whom is in the fit. Only the first order is, on random fleets. */
export const SEARCHES = {
  'edges first': habit('edges first', 'chequerboard'),
  'centre first': habit('centre first', 'chequerboard'),
  'reading order': habit('rows', 'chequerboard'),
};

export const SHOOTERS = { ...LEVEL_SHOOTERS, ...BY_THE_ODDS, ...FITTED_HABITS, ...UNSEEN_HABITS };
