// Fits the prices to seeded games, and writes the numbers into their table: npm run fit
// RULES=salvo,russian fits only those columns.
import { readFileSync, writeFileSync } from 'node:fs';
import { LUCK_WEIGHTS } from '@/engine/battleship/arena';
import { meanOf, range, sum } from '@/lib/lists';
import { costIn, expectedIn, fitVariance, fitWeights, readMove } from './fitWeights';
import { measure } from './measure';
import { trueMeanOf } from './recordings';
import { BY_THE_ODDS, FITTED_HABITS } from './shooters';

const TABLE = 'src/engine/battleship/prices/weights.ts';
const ROW = /^ {2}(\w+): (\[.*\]),$/gm;
const GAMES_FOR_A_TRUE_MEAN = 2500;

const each = (shooters, games) => Object.fromEntries(Object.keys(shooters).map((name) => [name, games]));

/** A Russian game takes a hundred times as long to analyse, so its weights lean on the Classic ones. */
const PLANS = {
  classic: {
    pull: 30,
    games: { admiral: 600, cadet: 100, captain: 150, ...each(BY_THE_ODDS, 100), ...each(FITTED_HABITS, 40) },
  },
  salvo: {
    pull: 100,
    games: { admiral: 600, cadet: 300, captain: 300, ...each(BY_THE_ODDS, 100), ...each(FITTED_HABITS, 15) },
  },
  russian: { pull: 100, games: { admiral: 30, cadet: 12, captain: 12 } },
};

/** Games 2n and 2n + 1 have the same fleet, so their covariance is the variance of a fleet's mean. */
function fleetSpreadIn(games) {
  const scores = games.map((moves) => sum(moves.map(({ shots }) => shots)));
  const { mean } = meanOf(scores);
  const products = range(scores.length / 2).map(
    (pair) => (scores[2 * pair] - mean) * (scores[2 * pair + 1] - mean),
  );
  return Math.sqrt(meanOf(products).mean);
}

function fitColumn(preset, start) {
  const shooters = Object.entries(PLANS[preset].games).map(([name, games]) => ({
    games: range(games).map((game) => measure(preset, name, game, readMove)),
    trueMean: ['cadet', 'captain'].includes(name) && trueMeanOf(preset, name, 0, GAMES_FOR_A_TRUE_MEAN).mean,
  }));
  const weights = fitWeights(shooters, start, PLANS[preset].pull);
  const [admiral, cadet, captain] = shooters.map(({ games }) => games);
  const meanCost = (games) => meanOf(games.map((moves) => costIn(moves, weights))).mean;
  console.log(`Fitted ${preset} on ${sum(shooters.map(({ games }) => games.length))} games.`);
  return {
    ...weights,
    ...fitVariance(admiral, weights),
    cadetCost: meanCost(cadet),
    captainCost: meanCost(captain),
    admiralShots: expectedIn(admiral[0], weights),
    fleetSpread: preset === 'russian' ? 0 : fleetSpreadIn(admiral),
  };
}

/** The Classic column as it stands in the table, with a first guess at what only a volley can show. */
function classicWeights() {
  const rows = [...readFileSync(TABLE, 'utf8').matchAll(ROW)];
  return {
    ...Object.fromEntries(rows.map(([, term, row]) => [term, JSON.parse(row)[0]])),
    ...Object.fromEntries(LUCK_WEIGHTS.map((weight, term) => [`luck ${term}`, weight])),
    overlap: 0.5,
  };
}

Object.keys(PLANS).forEach((preset, column) => {
  if (process.env.RULES && !process.env.RULES.includes(preset)) return;
  const fitted = fitColumn(preset, column === 0 ? { hunt: 0.8, short: 0.5, beside: 0.5 } : classicWeights());
  const rowOf = (_, term, row) =>
    `  ${term}: [${JSON.parse(row)
      .with(column, Number(fitted[term].toFixed(3)))
      .join(', ')}],`;
  writeFileSync(TABLE, readFileSync(TABLE, 'utf8').replace(ROW, rowOf));
});
