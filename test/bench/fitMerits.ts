// Fits the Admiral's merits by policy iteration, and writes their table: npm run fit:merits
// It starts from "merit = chance". Each round picks shots by a softmax of the merits so far, and then solves by
// least-squares temporal difference, over the shots of all rounds:
//   misses ahead before a shot − its lead in merit over the mean pick = its chance to miss + misses ahead after it.
// "After" is the mean over every answer that the shot could get, which leaves out most of the luck.
import { readFileSync, writeFileSync } from 'node:fs';
import { candidatesIn, meritsOf } from '@/engine/battleship/admiral/merits';
import { MERIT_WEIGHTS } from '@/engine/battleship/admiral/meritWeights';
import { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { analyse, oddsIn } from '@/engine/battleship/odds';
import { Terms } from '@/engine/battleship/prices/terms';
import { cellName } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { CLASSIC } from '@/rules/battleship/presets';
import { Equations } from './pricing/equations';

/** By round: the games that start from the empty board. */
const ROUNDS = [100, 200, 400, 700, 700];
/** The odds are dearest until a ship sinks, so each game is played on from there this many times. */
const ENDINGS = 6;
/** In shots: a cell with this much less merit is picked e times less often. */
const TEMPERATURE = 0.03;
/** A pattern pays off many shots later, and a lower value misses that. */
const LAMBDA = 0.98;
/** Holds a weight that the games say little about near its start. */
const PULL = 5;

const TABLE = 'src/engine/battleship/admiral/meritWeights.ts';
const RULES = { ...CLASSIC, announce: 'name' };
const TERMS = Object.keys(MERIT_WEIGHTS);
const COLUMNS = MERIT_WEIGHTS.chance.length;
/** The misses ahead are fitted apart for each number of ships sunk, with and without a hit to follow. */
const STAGES = 2 * RULES.ships.length;
const random = createRandom(1);

function sharesOf(amounts) {
  const total = sum(amounts);
  return amounts.map((amount) => amount / total);
}

function drawBy(chances) {
  let left = random();
  return chances.findIndex((chance, index) => (left -= chance) < 0 || index === chances.length - 1);
}

const meanBy = (chances, valueAt) => sum(chances.map((chance, index) => chance * valueAt(index)));

/** The values in the place of one case among so many, with zeros for the others. */
const placed = (values, place, cases) =>
  Array(cases * values.length)
    .fill(0)
    .toSpliced(place * values.length, values.length, ...values);

/** The misses ahead are `known` from a playout in an endgame. Before it, they are linear in the prices' terms. */
function study(reports) {
  const analysis = analyse({ rules: RULES, reports });
  if (!analysis) return null;
  const plan = new VolleyPlan(analysis);
  const sunk = reports.filter(({ outcome }) => outcome === 'sunk').map(({ ship }) => ship);
  const position = { reports, plan, sunk, layouts: Number(oddsIn(analysis).layouts) };
  if (plan.endgame()) {
    const scores = plan.scores();
    const best = plan.live().reduce((a, b) => (scores[b] > scores[a] ? b : a));
    return { ...position, known: plan.endgame().missesAfter(best) };
  }
  const terms = new Terms(analysis, plan);
  const stage = 2 * sunk.length + Number(terms.besideHit.size > 0);
  return { ...position, terms: placed(Object.values(terms.ofPosition()), stage, STAGES) };
}

/** Every position that a shot could lead to. */
function outcomesOf({ reports, sunk }, cell) {
  const sinkings = RULES.ships.flatMap((_, ship) => (sunk.includes(ship) ? [] : { outcome: 'sunk', ship }));
  return [{ outcome: 'miss' }, { outcome: 'hit' }, ...sinkings].flatMap(
    (answer) => study([...reports, { cell: cellName(RULES, cell), ...answer }]) ?? [],
  );
}

/** A cell, and how far each of its terms falls short of the mean pick's. */
function pickShot({ plan }, weights) {
  const certain = plan.live().find((cell) => plan.analysis.chances[cell] === 1);
  if (certain !== undefined) return { cell: certain, shortfalls: Array(COLUMNS * TERMS.length).fill(0) };
  const candidates = candidatesIn(plan.analysis, plan.live(), plan.pattern());
  const { cells, terms, column } = candidates;
  const chances = sharesOf(meritsOf(candidates, weights).map((merit) => Math.exp(merit / TEMPERATURE)));
  const picked = drawBy(chances);
  const shortfalls = TERMS.map(
    (term) => meanBy(chances, (index) => terms[index][term]) - terms[picked][term],
  );
  return { cell: cells[picked], shortfalls: placed(shortfalls, column, COLUMNS) };
}

/**
 * Plays on to the endgame, adds each shot's equation, and returns the positions met. Answers are drawn by their
 * chances, which is the same as playing a random fleet.
 */
function play(start, weights, equations) {
  const met = [start];
  let trace = [];
  for (let position = start; position.terms; position = met.at(-1)) {
    const { cell, shortfalls } = pickShot(position, weights);
    const outcomes = outcomesOf(position, cell);
    const chances = sharesOf(outcomes.map(({ layouts }) => layouts));
    const after = (valueOf) => meanBy(chances, (index) => valueOf(outcomes[index]) ?? 0);
    const falls = position.terms.map((value, term) => value - after(({ terms }) => terms?.[term]));
    const misses = 1 - position.plan.analysis.chances[cell] + after(({ known }) => known);
    trace = [...shortfalls, ...position.terms].map((value, index) => value + LAMBDA * (trace[index] ?? 0));
    equations.add([...shortfalls, ...falls], misses, 1, trace);
    met.push(outcomes[drawBy(chances)]);
  }
  return met;
}

/** The merits' weights come first among the unknowns, a column at a time. */
function weightsIn(unknowns) {
  const rowOf = (row) =>
    range(COLUMNS).map((column) => Number(unknowns[column * TERMS.length + row].toFixed(3)));
  return Object.fromEntries(TERMS.map((term, row) => [term, rowOf(row)]));
}

const opening = study([]);
const start = [
  ...range(COLUMNS).flatMap(() => TERMS.map((term) => Number(term === 'chance'))),
  ...opening.terms.map(() => 0),
];
const equations = new Equations(start.length);
start.forEach((value, index) => equations.add(placed([1], index, start.length), value, PULL));

let weights = weightsIn(start);
for (const [round, games] of ROUNDS.entries()) {
  for (let game = 0; game < games; game++) {
    const fork = play(opening, weights, equations).find(({ sunk }) => sunk.length > 0);
    for (let ending = 1; fork && ending < ENDINGS; ending++) play(fork, weights, equations);
  }
  weights = weightsIn(equations.solve());
  const rowOf = (_, term) => `  ${term}: [${weights[term].join(', ')}],`;
  writeFileSync(TABLE, readFileSync(TABLE, 'utf8').replace(/^ {2}(\w+): \[.*\],$/gm, rowOf));
  console.log(`Wrote the weights of round ${round + 1} of ${ROUNDS.length}.`);
}
