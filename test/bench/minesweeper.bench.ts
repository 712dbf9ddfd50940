import { noGuessLayout } from '@/engine/minesweeper/noGuess';
import { cellAt, cellCount } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { faceOf, fieldPositionOf } from '@/rules/minesweeper/view';
import { mineOddsOf } from '../engine/minesweeper/mineOdds';
import { indexGame } from '../support/minefields';
import { clearedTo, scattered } from '../support/sweeping';

const LARGEST = { width: 100, height: 100, mines: 2000 };

function report(name, inputs, run, target = '') {
  inputs.slice(0, Math.ceil(inputs.length / 4)).forEach(run);
  const results = [];
  const times = inputs.map((input) => {
    const start = performance.now();
    results.push(run(input));
    return performance.now() - start;
  });
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toPrecision(3));
  console.log(
    `${name}: median ${median} ms, worst ${worst} ms, of ${times.length}${target && ` (target ${target})`}`,
  );
  return results;
}

const positions = (rules, count) =>
  range(count).map((seed) => fieldPositionOf(clearedTo(rules, 0.2 + (0.6 * seed) / (count - 1), seed)));
const countOf = (results, test) => `${results.filter(test).length} of ${results.length}`;

for (const [name, inputs, target] of [
  ['Expert, 20% to 80% cleared', positions(FIELD_LEVELS.expert, 1000), 'under 0.4 ms'],
  ['100×100 with 2,000 mines, 20% to 80% cleared', positions(LARGEST, 40), 'under 115 ms'],
  ['100×100 with scattered clues', range(6).map((seed) => scattered(LARGEST, 0.15 + seed / 15, seed)), ''],
]) {
  const results = report(`Odds, ${name}`, inputs, (position) => mineOddsOf(position), target);
  console.log(`  exact: ${countOf(results, (result) => result.value.exact)}`);
}

const errors = range(100).flatMap((seed) => {
  const position = scattered(FIELD_LEVELS.expert, 0.3, seed);
  const [exact, estimate] = [mineOddsOf(position).value, mineOddsOf(position, 0).value];
  const covered = range(480).filter((cell) => exact.exact && position.cells[cell] < 0);
  return covered.map((cell) => Math.abs(exact.odds[cell] - estimate.odds[cell]));
});
errors.sort((a, b) => a - b);
console.log(
  `Error of a forced estimate over ${errors.length} cells: mean ${(sum(errors) / errors.length).toFixed(4)},`,
  `99th percentile ${errors[Math.floor(errors.length * 0.99)].toFixed(3)}, worst ${errors.at(-1).toFixed(3)}`,
);

for (const [name, rules, count, target] of [
  ['Expert', FIELD_LEVELS.expert, 100, 'under 52 ms'],
  ['30×20 with 130 mines', { width: 30, height: 20, mines: 130 }, 20, ''],
  ['30×16 with 170 mines', { ...FIELD_LEVELS.expert, mines: 170 }, 4, ''],
  ['100×100 with 2,000 mines', LARGEST, 4, ''],
]) {
  const middle = cellAt(rules, rules.width >> 1, rules.height >> 1);
  const results = report(
    `No-guess board, ${name}`,
    range(count),
    (seed) => noGuessLayout(rules, middle, seed),
    target,
  );
  console.log(`  found: ${countOf(results, (result) => result.ok)}`);
}

const long = clearedTo({ ...LARGEST, mines: 2500 }, 1, 1);
report(`Opening a game of ${long.moves.length} moves`, range(20), () => indexGame(long));
for (const step of [100, long.moves.length - 1]) {
  report(
    `All 10,000 cells at move ${step}`,
    range(200),
    () => range(cellCount(LARGEST)).map((cell) => faceOf(long, cell, step)).length,
  );
}
