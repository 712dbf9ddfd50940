import fc from 'fast-check';
import { makePosition, parsePosition } from '@/formats/position';
import { cellName } from '@/lib/coordinates';
import { underRules, waysToMark, withMarkAt } from '@/rules/battleship/marking';
import { CLASSIC } from '@/rules/battleship/presets';
import { shipsOf } from '../../support/games';

const SMALL = { ...CLASSIC, width: 4, height: 2, ships: shipsOf(2, 2, 1) };

const rules = fc.record({
  width: fc.constantFrom(3, 4),
  touching: fc.boolean(),
  announce: fc.constantFrom('outline', 'name', 'hits'),
  ships: fc.constantFrom(SMALL.ships, shipsOf(3, 1)),
});
const mark = fc.record({
  at: fc.nat(5),
  outcome: fc.constantFrom('miss', 'hit', 'sunk', null),
  way: fc.nat(),
});

function changed(position, step) {
  if ('announce' in step) return underRules(position, { ...SMALL, ...step });
  const cell = cellName(position.rules, step.at);
  const ways = step.outcome ? waysToMark(position, cell, step.outcome) : [null];
  const next = ways.length > 0 && withMarkAt(position, cell, ways[step.way % ways.length]);
  return next.ok ? next.value : position;
}

test('whatever is marked, corrected or carried to other rules reads back as it was stored', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ arbitrary: mark, weight: 6 }, rules), { maxLength: 20, size: 'max' }),
      (steps) => {
        const position = steps.reduce(changed, { rules: SMALL, reports: [] });
        expect(parsePosition(makePosition(position))).toEqual({ ok: true, value: position });
        expect(underRules(position, position.rules)).toEqual(position);
      },
    ),
    { numRuns: 500 },
  );
});

test('a sinking that other rules cannot tell stays as a hit', () => {
  const reports = [
    { cell: 'A1', outcome: 'hit' },
    { cell: 'B1', outcome: 'sunk', ship: 0, wreck: { at: 'A1', direction: 'h' } },
  ];
  const under = (changes) => underRules({ rules: SMALL, reports }, { ...SMALL, ...changes }).reports[1];
  expect(under({ announce: 'name' })).toEqual({ cell: 'B1', outcome: 'sunk', ship: 0 });
  expect(under({ ships: shipsOf(4) })).toEqual({ cell: 'B1', outcome: 'hit' });
});
