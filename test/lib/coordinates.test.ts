import fc from 'fast-check';
import { cellName, cellNamed, columnName, neighbours, parseCell } from '@/lib/coordinates';

const TEN = { width: 10, height: 10 };

test('columns run on from Z to AA', () => {
  expect([0, 25, 26, 51, 52, 99].map(columnName)).toEqual(['A', 'Z', 'AA', 'AZ', 'BA', 'CV']);
});

test.each(['B7', 'b 7', '7b', ' b-7 ', '7, B', 'B07', 'Ｂ７'])('%j is B7', (text) => {
  expect(parseCell(TEN, text)).toEqual({ ok: true, value: 61 });
});

test.each([
  ['K1', 'off-board'],
  ['A0', 'off-board'],
  ['A11', 'off-board'],
  ['', 'unreadable-cell'],
  ['77', 'unreadable-cell'],
  ['B7C', 'unreadable-cell'],
])('%j is refused as %s', (text, code) => {
  expect(parseCell(TEN, text).error.code).toBe(code);
});

test('every cell reads back from its name', () => {
  const side = fc.integer({ min: 1, max: 100 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, number) => {
      const size = { width, height };
      const cell = number % (width * height);
      expect(cellNamed(size, cellName(size, cell))).toBe(cell);
      expect(parseCell(size, cellName(size, cell).toLowerCase()).value).toBe(cell);
    }),
  );
});

test('neighbours do not wrap around an edge', () => {
  expect(neighbours(TEN, 9)).toEqual([8, 18, 19]);
});
