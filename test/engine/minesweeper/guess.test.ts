import fc from 'fast-check';
import { adviseOnMinefield } from '@/engine/minesweeper/advice';
import { isUnavoidable, sunkRisks } from '@/engine/minesweeper/fiftyFifty';
import { bestGuess } from '@/engine/minesweeper/guess';
import { cellsWhere, knowledgeOf, UNKNOWN } from '@/engine/minesweeper/knowledge';
import { isDead, weigher } from '@/engine/minesweeper/lookAhead';
import { sweepSafeCells } from '@/engine/minesweeper/noGuess';
import { solve } from '@/engine/minesweeper/odds';
import { parseMineText } from '@/formats/minefield';
import { cellNamed } from '@/lib/coordinates';
import { MINE } from '@/rules/minesweeper/layout';
import { smallFields } from '../../support/minefields';
import { layoutsFitting, scattered } from '../../support/sweeping';

function solved(position) {
  const knowledge = knowledgeOf(position);
  const { odds, logLayouts } = solve(knowledge).value;
  const unknown = cellsWhere(knowledge, (cell) => knowledge.proved[cell] === UNKNOWN);
  return { knowledge, odds, logLayouts, unknown };
}

/** Holds a claim about a cell to every layout of small positions, and makes sure that it was made. */
function checkClaim(claims, check) {
  let made = 0;
  fc.assert(
    fc.property(smallFields(4), fc.nat(), (rules, seed) => {
      const position = scattered(rules, 0.55, seed);
      const { knowledge, unknown } = solved(position);
      for (const cell of unknown.filter((each) => claims(knowledge, each))) {
        made++;
        check(layoutsFitting(position), cell);
      }
    }),
    { numRuns: 300 },
  );
  expect(made).toBeGreaterThan(0);
}

it('calls a cell dead only if it can show just one number', () => {
  checkClaim(isDead, (layouts, cell) => {
    expect(new Set(layouts.map((layout) => layout[cell]).filter((number) => number !== MINE)).size).toBe(1);
  });
});

it('calls a guess unavoidable only if each layout that it loses has a twin that no safe cell tells apart', () => {
  const areTwins = (one, other) =>
    one.every((number, cell) => number === other[cell] || [number, other[cell]].includes(MINE));
  checkClaim(isUnavoidable, (layouts, cell) => {
    const [lost, survived] = [true, false].map((mined) =>
      layouts.filter((layout) => (layout[cell] === MINE) === mined),
    );
    expect(lost.filter((layout) => !survived.some((other) => areTwins(layout, other)))).toEqual([]);
  });
});

it('takes a 50/50 that nothing will settle before a safer guess', () => {
  // The mines in column C wall in A2 and B2. Every cell to their right is far safer.
  const rows = ['HH?', 'HH?', '13?'].map((row) => row + 'H'.repeat(27));
  const position = parseMineText(['30x3x12', ...rows].join('\n')).value;
  expect(['A2', 'B2']).toContain(adviseOnMinefield(position, 0, position.shownMines).value.cell);
});

it('counts the risk that a 50/50 may yet form', () => {
  // A1 and B1 share a mine, and are a 50/50 whenever C1 and C2 are both mines.
  const position = parseMineText('4x2x3\nHHHH\n1HHH').value;
  const { knowledge, odds, logLayouts } = solved(position);
  const sunk = sunkRisks(knowledge, odds, weigher(logLayouts), Infinity);
  const layouts = layoutsFitting(position);
  const shareWith = (...mines) =>
    layouts.filter((layout) => mines.every((name) => layout[cellNamed(position.rules, name)] === MINE))
      .length / layouts.length;
  expect(sunk[0]).toBeCloseTo(shareWith('A1', 'C1', 'C2'));
});

it('takes a safest cell where the front is too long to look ahead', () => {
  const position = scattered({ width: 100, height: 100, mines: 3500 }, 0.02, 1);
  const knowledge = knowledgeOf(position);
  const mineOdds = sweepSafeCells(knowledge, (cell) => position.numbers[cell]);
  const risks = cellsWhere(knowledge, (cell) => knowledge.proved[cell] === UNKNOWN).map(
    (cell) => mineOdds.odds[cell],
  );
  const suppositions = jest.spyOn(knowledge.numbers, 'slice');
  expect([mineOdds.exact, mineOdds.odds[bestGuess(knowledge, mineOdds)]]).toEqual([true, Math.min(...risks)]);
  expect(suppositions).not.toHaveBeenCalled();
});
