// How quickly standard positions are counted, games reviewed and the Admiral's shots chosen, in CPU time.
import { Budget } from '@/engine/battleship/budget';
import { assignmentsOf, constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { countLayouts } from '@/engine/battleship/exact/countLayouts';
import { oddsOf } from '@/engine/battleship/odds';
import { chooseTargets } from '@/engine/battleship/opponents';
import { pricedOddsOf } from '@/engine/battleship/prices/prices';
import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { range, sum } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { positionOf } from '@/rules/battleship/view';
import { cpuTime } from '../support/cpuTime';
import { randomGame } from '../support/games';
import { cardOf, playedBy } from '../support/positions';

function report(name, inputs, work, target = '') {
  const times = inputs.map((input) => cpuTime(() => work(input)));
  const figures = `mean ${(sum(times) / times.length).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
  console.log(`${name}: ${figures}, of ${times.length}${target && ` (target: ${target})`}`);
}

const gamesOf = (rules, count) =>
  range(count).map((seed) => playedBy('captain', randomGame(rules, seed, true), seed));
const games = gamesOf({ ...CLASSIC, announce: 'name' }, 10);
const positions = games.flatMap((game) => game.shots.map((_, step) => positionOf(game, 0, step)));
const review = (game) => cardOf(game, 0);
const par = (game) => parOf(game.rules, game.layouts[1]);

const duels = range(10).map((seed) => playedBy('captain', randomGame(CLASSIC, seed), seed));
report('Card of a standard duel, from cold', duels, review, 'within a second');
report('Card of a standard solo game', games, review, 'within a second');
report('The cost of every cell', positions.slice(0, 150), pricedOddsOf);
report('Odds of each position in those games', positions, oddsOf);
// `oddsOf` would count it once, and keep the answer.
report('Count of the empty board', range(10), () => {
  const constraints = constraintsOf(evidenceOf({ rules: CLASSIC, reports: [] }));
  countLayouts(constraints, assignmentsOf(constraints), Infinity, new Budget());
});
report(
  "The Admiral's shot",
  positions,
  (position) => chooseTargets('admiral', position, 1, 1),
  'well under a second',
);
report('Par of a standard fleet', games.slice(0, 3), par);
report('Review of a standard fleet', games.slice(0, 3), (game) => reviewFleet(CLASSIC, game.layouts[1]));
