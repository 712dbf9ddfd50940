// The estimate's error against exact counts.
import { range, sum } from '@/lib/lists';
import { RUSSIAN, SALVO } from '@/rules/battleship/presets';
import { estimateBesideExact } from '../support/estimates';
import { shipsOf } from '../support/games';
import { largestGap, positionIn, squareBoard } from '../support/positions';

const POSITIONS = Number(process.env.POSITIONS ?? 20);
/** Ten times what the engine allows itself, so that positions which it estimates are checked too. */
const STEPS_TO_CHECK = 1.5e9;

console.log('Largest error in any cell (target: under 0.02)');
for (const [name, rules, level, firstMove, lastMove] of [
  ['Standard', squareBoard(10), 'captain', 0, 40],
  ['Standard, no touching', squareBoard(10, { touching: false }), 'captain', 0, 30],
  ['Standard, random salvos', { ...SALVO, announce: 'name' }, 'random', 1, 10],
  ['Russian', RUSSIAN, 'captain', 18, 40],
  ['Russian, random shots', { ...RUSSIAN, announce: 'name' }, 'random', 30, 60],
  ['Eight ships on 8×8', squareBoard(8, { ships: shipsOf(5, 4, 4, 3, 3, 3, 2, 2) }), 'cadet', 12, 35],
  ['Standard fleet on 24×24', squareBoard(24), 'captain', 0, 200],
  ['Four ships on 80×80', squareBoard(80, { ships: shipsOf(5, 4, 3, 2) }), 'random', 0, 2000],
]) {
  const errors = range(POSITIONS)
    .map((seed) => positionIn(level, rules, seed, firstMove + ((lastMove - firstMove) * seed) / POSITIONS))
    .map((position) => estimateBesideExact(position, STEPS_TO_CHECK))
    .filter(Boolean)
    .map(({ estimate, exact }) => largestGap(estimate, exact));
  const figures = `mean ${(sum(errors) / errors.length).toFixed(4)}, worst ${Math.max(...errors).toFixed(4)}`;
  console.log(`  ${name}: ${figures}, of ${errors.length} positions`);
}
