import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boxOf } from '@/engine/battleship/evidence/box';
import { constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { ClosedForm } from '@/engine/battleship/exact/closedForm';
import { CLASSIC } from '@/rules/battleship/presets';

const page = readFileSync(join(__dirname, '../../docs/developers/engine.md'), 'utf8');
const example = page.slice(page.indexOf('#### A worked example'), page.indexOf('## Estimating'));

const rows = example
  .split('\n')
  .filter((line) => line.startsWith('| B'))
  .map((line) => line.match(/−?\d+/g).map((text) => Number(text.replace('−', '-'))));

it("has the engine's own numbers in the worked example", () => {
  const ships = [3, 2, 2].map((size, ship) => ({ name: 'ABC'[ship], size }));
  const rules = { ...CLASSIC, width: 3, height: 3, ships };
  const { groups } = constraintsOf(evidenceOf({ rules, reports: [] }));
  const p = groups[0].boxes.indexOf(boxOf(0, 0, 2, 0));
  const closedForm = new ClosedForm(rules, 0);
  const ways = closedForm.count(groups)[0][p];

  // A set's id counts one for the long ship, and two for each of the twins.
  const [b, bc] = [2, 4].map((set) => {
    const { density, blocked, total } = closedForm.clusters;
    return { density: [...density[set].slice(0, 5)], blocked: blocked[0][set][p], total: total[set] };
  });
  expect(rows).toEqual([
    [...b.density, b.blocked, b.total, b.total - b.blocked],
    [...bc.density, bc.total],
    [...bc.density.map((pair, part) => pair + b.density[part] ** 2), bc.blocked, bc.total - bc.blocked],
  ]);
  expect(example).toContain(`**${ways} ways**`);
});
