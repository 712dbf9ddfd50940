import fc from 'fast-check';
import { cellsOf } from '@/engine/battleship/evidence/box';
import { mapOf, UntouchedBoxes } from '@/engine/battleship/evidence/boxMap';
import { evidenceOf, unnamedCandidates } from '@/engine/battleship/evidence/deduce';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { squareBoard } from '../../support/positions';

it('counts the boxes over each cell, and those that shots touch, as listing their cells does', () => {
  const upTo7 = fc.integer({ min: 1, max: 7 });
  fc.assert(
    fc.property(upTo7, upTo7, upTo7, fc.nat(), (width, height, length, seed) => {
      const rules = squareBoard(width, { height });
      const random = createRandom(seed);
      const cells = range(width * height);
      const boxes = unnamedCandidates(evidenceOf({ rules, reports: [] }), length).filter(
        () => random() < 0.6,
      );
      const reachOf = (some) =>
        cells.map((cell) => some.filter((box) => cellsOf(rules, box).includes(cell)).length);
      expect([...mapOf(rules, boxes).reach]).toEqual(reachOf(boxes));

      const shots = cells.filter(() => random() < 0.2);
      const totals = new Float64Array(cells.length);
      const untouched = new UntouchedBoxes(rules, { length, boxes }, totals, boxes.length);
      for (const shot of shots) untouched.fireAt(shot);
      const touched = boxes.filter((box) => cellsOf(rules, box).some((cell) => shots.includes(cell)));
      expect([untouched.share, [...totals]]).toEqual([
        (boxes.length - touched.length) / boxes.length,
        reachOf(touched),
      ]);
    }),
  );
});
