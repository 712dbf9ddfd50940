import fc from 'fast-check';
import { clash } from '@/engine/battleship/evidence/box';
import { constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { ClosedForm } from '@/engine/battleship/exact/closedForm';
import { oddsOf } from '@/engine/battleship/odds';
import { sum } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { shipsOf } from '../../support/games';
import { squareBoard } from '../../support/positions';

const clearOf = (box, lists, gap) => lists.map((boxes) => boxes.filter((other) => !clash(box, other, gap)));

const listed = ([first, ...rest], gap) =>
  rest.length === 0 ? first.length : sum(first.map((box) => listed(clearOf(box, rest, gap), gap)));

// On small boards the engine prefers to branch, so the closed form is put to the test by itself.
it('gives what listing gives, for any two to four ships with any of their boxes', () => {
  const side = fc.integer({ min: 1, max: 7 });
  const sizes = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 4 });
  const four = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.oneof(sizes, four),
      fc.nat(1),
      fc.nat(),
      (width, height, lengths, gap, seed) => {
        const rules = squareBoard(width, { height, ships: shipsOf(...lengths) });
        const random = createRandom(seed);
        const fleet = constraintsOf(evidenceOf({ rules, reports: [] })).groups.map((ships) => ({
          ...ships,
          boxes: ships.boxes.filter(() => random() < 0.4),
        }));
        const ways = new ClosedForm(rules, gap).count(fleet);
        fleet.forEach((own, group) => {
          const others = fleet.flatMap((ships) =>
            Array(ships.count - Number(ships === own)).fill(ships.boxes),
          );
          // Adding 0 turns −0 into 0.
          const counted = own.boxes.map((_, box) => ways[group][box] + 0);
          expect(counted).toEqual(own.boxes.map((box) => listed(clearOf(box, others, gap), gap)));
        });
      },
    ),
    {
      numRuns: 200,
      examples: [0, 1].flatMap((gap) => [
        [7, 7, [3, 3, 3, 3], gap, 1],
        [7, 7, [4, 4, 4, 1], gap, 2],
        [7, 7, [5, 5, 4, 4], gap, 3],
      ]),
    },
  );
});

it.each([
  [100, 3, 2 * 100 * 99 * 98],
  [20, 4, 2 * 20 * 19 * 18 * 17],
])('stays exact with ships as long as a side of %i', (side, ships, layouts) => {
  const rules = squareBoard(side, { ships: shipsOf(...Array(ships).fill(side)) });
  expect(unwrap(oddsOf({ rules, reports: [] })).layouts).toBe(String(layouts));
});
