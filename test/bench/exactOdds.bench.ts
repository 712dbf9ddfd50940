// How quickly standard positions are counted, games reviewed and the Admiral's shots chosen, in CPU time.
import { oddsOf } from '../../src/engine/battleship/odds';
import { chooseTargets } from '../../src/engine/battleship/opponents';
import { pricedOddsOf } from '../../src/engine/battleship/prices/prices';
import { parOf, reviewFleet } from '../../src/engine/battleship/review/fleet';
import { range, sum } from '../../src/lib/lists';
import { CLASSIC, RUSSIAN } from '../../src/rules/battleship/presets';
import { positionOf } from '../../src/rules/battleship/view';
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
report('Odds of the empty board', range(10), () => oddsOf({ rules: CLASSIC, reports: [] }));
report(
  "The Admiral's shot",
  positions,
  (position) => chooseTargets('admiral', position, 1, 1),
  'well under a second',
);
report('Par of a standard fleet', games.slice(0, 3), par);
report('Review of a standard fleet', games.slice(0, 3), (game) => reviewFleet(CLASSIC, game.layouts[1]));

for (const [name, rules] of [
  ['a Russian game', RUSSIAN],
  ['a game on 80×80', { ...CLASSIC, width: 80, height: 80 }],
]) {
  const [game] = gamesOf(rules, 1);
  report(`Review of ${name} (${game.shots.length} shots)`, [game], review);
  if (rules === RUSSIAN) report(`Par of ${name}`, [game], par);
}
