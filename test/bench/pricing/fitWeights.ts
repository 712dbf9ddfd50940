// Fits the prices by least-squares temporal difference. Each move should satisfy, on average,
//   remaining(before) + cost − luck = shots + remaining(after).
// Three more kinds of equation steady it: that each shooter's games add up, that the terms agree with the
// search in endgames, and that a weight which the games say little about stays near where it started.
import { COST_WEIGHTS, MISS_WEIGHTS } from '@/engine/battleship/prices/weights';
import { range, sum } from '@/lib/lists';
import { Equations } from './equations';
import { LUCK_TERMS } from './measure';

const MISS_TERMS = Object.keys(MISS_WEIGHTS);
const COST_TERMS = Object.keys(COST_WEIGHTS);
const TERMS = [...MISS_TERMS, ...COST_TERMS, ...range(LUCK_TERMS).map((term) => `luck ${term}`)];

const LAMBDA = 0.93;
const WEIGHT = { shooter: 8, trueMean: 24, searchedCost: 10, searchedMisses: 1 };
/** With fewer misses ahead than this, an endgame is too unlike the positions that the fit has to price. */
const FEWEST_MISSES = 4;
/** Clipping costs to 0..1 is not linear, so each round fixes the shots that the last one clipped. */
const ROUNDS = 4;

const vectorOf = (values) => Float64Array.from(TERMS, (term) => values[term] ?? 0);
const dot = (a, b) => a.reduce((total, value, index) => total + value * b[index], 0);
const addTo = (total, values, times = 1) => values.forEach((value, index) => (total[index] += times * value));

/** What the fit needs of a move. */
export const readMove = (prices, comparisons) => ({
  hitsLeft: prices.terms.hitsLeft,
  knownMisses: prices.knownMisses(),
  huntVariance: prices.terms.outlook.huntVariance,
  position: vectorOf(prices.terms.ofPosition()),
  costs: comparisons.map(({ shot, rival, cost }) => ({
    known: cost ?? (rival ? undefined : 0),
    values: rival && prices.analysis.chances[shot.cell] > 0 && vectorOf(prices.terms.ofShot(shot, rival)),
  })),
});

const missesOf = (move, weights) => move.knownMisses ?? dot(move.position, weights);

/** A move's equation, as `values · weights = target`. */
function equationOf(move, next, weights) {
  const own = vectorOf({});
  own.set(
    move.luck.map((luck) => -luck),
    TERMS.length - LUCK_TERMS,
  );
  if (move.knownMisses === undefined) addTo(own, move.position);
  let target = move.shots - move.hitsLeft - (move.knownMisses ?? 0);
  for (const { known, values } of move.costs) {
    const cost = known ?? dot(values, weights);
    if (known === undefined && cost >= 0 && cost <= 1) addTo(own, values);
    else target -= Math.max(0, Math.min(1, cost));
  }
  const values = own.slice();
  if (next) target += next.hitsLeft + (next.knownMisses ?? 0);
  if (next && next.knownMisses === undefined) addTo(values, next.position, -1);
  return { own, values, target };
}

function addSearched(equations, { knownMisses, position, costs }) {
  if (!(knownMisses >= FEWEST_MISSES)) return;
  equations.add(position, knownMisses, WEIGHT.searchedMisses);
  for (const { known, values } of costs) if (values) equations.add(values, known, WEIGHT.searchedCost);
}

/** A shooter has `games`, and may have a `trueMean` from many more. `pull` holds the weights to `start`. */
export function fitWeights(shooters, start, pull) {
  let weights = vectorOf(start);
  for (let round = 0; round < ROUNDS; round++) {
    const equations = new Equations(TERMS.length);
    for (const term of TERMS) equations.add(vectorOf({ [term]: 1 }), start[term] ?? 0, pull);
    for (const { games, trueMean } of shooters) {
      const mean = { values: vectorOf({}), target: 0 };
      for (const moves of games) {
        const trace = vectorOf({});
        moves.forEach((move, index) => {
          const { own, values, target } = equationOf(move, moves[index + 1], weights);
          addTo(trace, own);
          equations.add(values, target, 1, trace);
          addTo(trace, trace, LAMBDA ** move.shots - 1);
          addSearched(equations, move);
          addTo(mean.values, values, 1 / games.length);
          mean.target += target / games.length;
        });
      }
      if (trueMean) {
        mean.values.fill(0, -LUCK_TERMS);
        mean.target += trueMean - sum(games.flat().map(({ shots }) => shots)) / games.length;
      }
      equations.add(mean.values, mean.target, (trueMean ? WEIGHT.trueMean : WEIGHT.shooter) * games.length);
    }
    weights = equations.solve();
  }
  return Object.fromEntries(TERMS.map((term, index) => [term, weights[index]]));
}

export function costIn(moves, weights) {
  const vector = vectorOf(weights);
  const costs = moves.flatMap((move) => move.costs);
  return sum(costs.map(({ known, values }) => known ?? Math.max(0, Math.min(1, dot(values, vector)))));
}

export const expectedIn = ([first], weights) => first.hitsLeft + missesOf(first, vectorOf(weights));

/** From the Admiral's games: the squared error of each forecast, on the hunt's variance and the misses. */
export function fitVariance(games, weights) {
  const vector = vectorOf(weights);
  const equations = new Equations(2);
  for (const moves of games) {
    let shotsLeft = sum(moves.map(({ shots }) => shots));
    for (const move of moves) {
      const misses = missesOf(move, vector);
      // Weighted, so that the small variances near the end are fitted as closely as the large ones.
      const weight = 1 / (1 + move.huntVariance + misses) ** 2;
      equations.add([move.huntVariance, misses], (shotsLeft - move.hitsLeft - misses) ** 2, weight);
      shotsLeft -= move.shots;
    }
  }
  const [huntVariance, misses] = equations.solve();
  return { huntVariance, misses };
}
