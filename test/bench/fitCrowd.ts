// Fits the weights of belief/crowd.ts: `npm run fit:crowd -- FILE`. The file has the games of
// github.com/cliambrown/battleship-data added up, as {"all": {"games": N, "occupied": [100 counts, row by row]}}.
// The odds are exact, so the fit draws no random numbers.
import { readFileSync, writeFileSync } from 'node:fs';
import { oddsOf } from '@/engine/battleship/odds';
import { marginsOf } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';

const ROUNDS = 300;
const STEP = 0.2;

const { games, occupied } = JSON.parse(readFileSync(process.argv[2], 'utf8')).all;
const kindOf = (cell) => marginsOf(CLASSIC, cell).sort().join();
const meanOverKind = (values, cell) => {
  const alike = values.filter((_, other) => kindOf(other) === kindOf(cell));
  return sum(alike) / alike.length;
};

// Each round moves every weight part of the way to where its cells are used as often as people use them.
let weights = range(100).map(() => 1);
for (let round = 0; round < ROUNDS; round++) {
  const { chances } = unwrap(oddsOf({ rules: CLASSIC, reports: [], weights }));
  weights = weights.map(
    (weight, cell) => weight * (meanOverKind(occupied, cell) / games / chances[cell]) ** STEP,
  );
}

const rows = range(5).map((row) =>
  range(5).map((column) => Number((weights[10 * row + column] / weights[44]).toFixed(3))),
);
writeFileSync(
  'src/engine/battleship/belief/crowd.ts',
  `// Written by \`npm run fit:crowd\`, from where people hid their ships in ${games.toLocaleString('en')} games on C. Liam Brown's site.

/** A cell's weight, by its distance from the nearer side and from the nearer end. Any cell further in is as the last. */
export const CROWD = [
${rows.map((row) => `  [${row.join(', ')}],`).join('\n')}
];
`,
);
