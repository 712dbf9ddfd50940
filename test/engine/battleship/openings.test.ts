import fc from 'fast-check';
import { Budget } from '@/engine/battleship/budget';
import { assignmentsOf, constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { countLayouts } from '@/engine/battleship/exact/countLayouts';
import { countOpening } from '@/engine/battleship/exact/openings';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { shipsOf } from '../../support/games';
import { squareBoard } from '../../support/positions';

const missesAt = (rules, cells) => ({
  rules,
  reports: cells.map((cell) => ({ cell: cellName(rules, cell), outcome: 'miss' })),
});

function counted(position) {
  const meter = new Budget();
  const { layouts, occupied } = countOpening(position, constraintsOf(evidenceOf(position)), meter);
  return { layouts, occupied, steps: meter.spent };
}

it('counts each opening from the one before it as it would from nothing', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 5, maxLength: 5 });
  const cells = fc.uniqueArray(fc.nat(35), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(sizes, fc.boolean(), cells, (lengths, touching, misses) => {
      const rules = squareBoard(6, { touching, ships: shipsOf(...lengths) });
      for (const shots of range(misses.length + 1)) {
        const position = missesAt(rules, misses.slice(0, shots));
        const constraints = constraintsOf(evidenceOf(position));
        const { layouts, occupied } = countLayouts(
          constraints,
          assignmentsOf(constraints),
          Infinity,
          new Budget(),
        );
        expect(counted(position)).toMatchObject({ layouts, occupied });
      }
    }),
    { numRuns: 12 },
  );
});

it('charges the same steps whatever was asked before', () => {
  const position = missesAt(squareBoard(7), [3, 20]);
  const { steps } = counted(position);
  expect(steps).toBeGreaterThan(0);
  expect(counted(position).steps).toBe(steps);
});
