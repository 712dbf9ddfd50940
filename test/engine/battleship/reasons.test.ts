import { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { openCells } from '@/engine/battleship/evidence/evidence';
import { analyse } from '@/engine/battleship/odds';
import { reasonFor } from '@/engine/battleship/review/reasons';
import { cellCount, cellNamed, columnOf, neighbours, rowOf } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { isMistake } from '@/rules/battleship/review';
import { english } from '@/words/en';
import { describeShot } from '@/words/review';
import { randomGame, shipsOf } from '../../support/games';
import { plainLayouts } from '../../support/plainOdds';
import { playedBy, positionAfter, positionIn, reviewsOf } from '../../support/positions';
import { say } from '../../support/words';

const VAGUE = ['less-likely', 'slower'];

/** A position as plain enumeration sees it. */
function truthOf(position) {
  const { rules, reports } = position;
  const layouts = plainLayouts(position);
  const cellsWith = (test) => reports.filter(test).map(({ cell }) => cellNamed(rules, cell));
  const afloat = range(rules.ships.length).filter(
    (ship) => !reports.some((report) => report.outcome === 'sunk' && report.ship === ship),
  );
  const share = (test) => layouts.filter(test).length / layouts.length;
  const afloatShare = (cell) => share((fleet) => afloat.some((ship) => fleet[ship].includes(cell)));
  const pointOf = (cell) => [columnOf(rules, cell), rowOf(rules, cell)];
  const afloatShares = range(cellCount(rules)).map(afloatShare);
  return {
    rules,
    layouts,
    afloat,
    afloatShares,
    pointOf,
    misses: cellsWith(({ outcome }) => outcome === 'miss'),
    hits: cellsWith(({ outcome }) => outcome !== 'miss'),
    apart: (a, b) => sum(pointOf(a).map((value, axis) => Math.abs(value - pointOf(b)[axis]))),
    /** Every straight run of this many cells. */
    runs: (size) =>
      range(cellCount(rules)).flatMap((first) => [
        ...(columnOf(rules, first) + size <= rules.width ? [range(size).map((step) => first + step)] : []),
        ...(size > 1 && rowOf(rules, first) + size <= rules.height
          ? [range(size).map((step) => first + step * rules.width)]
          : []),
      ]),
  };
}

const isLine = (truth, cells) =>
  truth.runs(cells.length).some((run) => run.every((cell) => cells.includes(cell)));
const isOpenHit = (truth, cell) => truth.hits.includes(cell) && truth.afloatShares[cell] === 1;
const isBesideOpenHit = (truth, cell) =>
  truth.hits.some((hit) => isOpenHit(truth, hit) && truth.apart(hit, cell) === 1);

/** The different places, over all these cells, that a ship afloat takes in some layout. */
const placesOver = ({ layouts, afloat }, cells) =>
  sum(
    afloat.map(
      (ship) =>
        new Set(
          layouts.map((fleet) => fleet[ship]).filter((own) => cells.every((cell) => own.includes(cell))),
        ).size,
    ),
  );

/** A count of ways is of ships taken by themselves, so it lies between the layouts' count and the runs'. */
function expectWays(truth, count, cells) {
  const runsOver = (ship) =>
    truth
      .runs(truth.rules.ships[ship].size)
      .filter(
        (run) =>
          cells.every((cell) => run.includes(cell)) && !run.some((cell) => truth.misses.includes(cell)),
      );
  expect(count).toBeGreaterThanOrEqual(placesOver(truth, cells));
  expect(count).toBeLessThanOrEqual(sum(truth.afloat.map((ship) => runsOver(ship).length)));
}

function expectLessRoom(truth, { ways, cell, better }, hits = []) {
  expect(ways.here).toBeLessThan(ways.better);
  expect(truth.afloatShares[cell]).toBeLessThan(truth.afloatShares[better]);
  expectWays(truth, ways.better, [better, ...hits]);
}

function expectBlockers(truth, claim, isBlocker) {
  expectLessRoom(truth, claim);
  expectWays(truth, claim.ways.here, [claim.cell]);
  const longest = Math.max(...truth.afloat.map((ship) => truth.rules.ships[ship].size));
  if (claim.code !== 'cramped') expect(claim.marks).not.toEqual([]);
  for (const mark of claim.marks) {
    expect(isBlocker(mark)).toBe(true);
    expect(truth.pointOf(mark).some((value, axis) => value === truth.pointOf(claim.cell)[axis])).toBe(true);
    expect(truth.apart(mark, claim.cell)).toBeLessThan(longest);
  }
}

/** The fewest cells that touch every one of these places. */
function fewestShots(places, most = Infinity) {
  if (places.length === 0) return 0;
  let fewest = most;
  for (const cell of fewest > 1 ? places[0] : []) {
    fewest = Math.min(
      fewest,
      1 +
        fewestShots(
          places.filter((place) => !place.includes(cell)),
          fewest - 1,
        ),
    );
  }
  return fewest;
}

const CHECKS = {
  'no-room'(truth, { cell, ship, isLast, fits }) {
    expect(ship.size).toBe(Math.min(...truth.afloat.map((index) => truth.rules.ships[index].size)));
    expect(isLast).toBe(truth.afloat.length === 1);
    const isFree = (part) => part === cell || truth.afloatShares[part] > 0;
    expect(truth.runs(ship.size).filter((run) => run.includes(cell) && run.every(isFree))).toEqual([]);
    expect(fits).not.toEqual([]);
    if (isLast && truth.rules.announce === 'outline') expect(fits).toHaveLength(placesOver(truth, []));
  },
  'would-touch'(truth, { cell, marks }) {
    expect(truth.rules.touching).toBe(false);
    expect(truth.hits).toContain(marks[0]);
    expect(neighbours(truth.rules, cell)).toContain(marks[0]);
    expect(truth.apart(cell, marks[0]) === 2 || !isOpenHit(truth, marks[0])).toBe(true);
  },
  'ruled-out'(truth, { cell, marks, lastShip }) {
    expect(lastShip).toEqual(truth.afloat.length === 1 ? truth.rules.ships[truth.afloat[0]] : null);
    expect(marks.filter((mark) => !isOpenHit(truth, mark))).toEqual([]);
    // Each hit marked would rule the cell out by itself.
    const isSunk = (part) => truth.hits.includes(part) && truth.afloatShares[part] === 0;
    const places = marks.flatMap((mark) =>
      truth.runs(lastShip.size).filter((run) => run.includes(mark) && run.includes(cell)),
    );
    const isBlocked = (part) => truth.misses.includes(part) || isSunk(part);
    if (truth.rules.touching) expect(places.filter((run) => !run.some(isBlocked))).toEqual([]);
  },
  'left-hit'(truth, { cell, better, hit, marks }) {
    expect(marks).toContain(hit);
    expect(marks.every((mark) => isOpenHit(truth, mark))).toBe(true);
    expect(isLine(truth, [...marks, better])).toBe(true);
    expect(isBesideOpenHit(truth, cell)).toBe(false);
  },
  'off-line'(truth, { cell, better, marks }) {
    expect(marks.length).toBeGreaterThan(1);
    expect(marks.every((mark) => isOpenHit(truth, mark))).toBe(true);
    expect([isLine(truth, [...marks, better]), isLine(truth, [...marks, cell])]).toEqual([true, false]);
  },
  'wrong-end'(truth, claim) {
    expect(isLine(truth, [claim.cell, ...claim.marks, claim.better])).toBe(true);
    expectLessRoom(truth, claim, claim.marks);
    expectWays(truth, claim.ways.here, [claim.cell, ...claim.marks]);
  },
  'wrong-side'(truth, claim) {
    expect(isOpenHit(truth, claim.hit)).toBe(true);
    expect([claim.cell, claim.better].map((shot) => truth.apart(claim.hit, shot))).toEqual([1, 1]);
    expectLessRoom(truth, claim, [claim.hit]);
  },
  edge(truth, claim) {
    expectLessRoom(truth, claim);
    expectWays(truth, claim.ways.here, [claim.cell]);
    const [column, row] = truth.pointOf(claim.cell);
    const margins = [column, row, truth.rules.width - 1 - column, truth.rules.height - 1 - row];
    expect(claim.place).toBe(
      ['near-edge', 'edge', 'corner'][margins.filter((margin) => margin === 0).length],
    );
    expect(Math.min(...margins)).toBeLessThan(truth.rules.ships[truth.afloat[0]].size - 1);
  },
  'near-miss': (truth, claim) => expectBlockers(truth, claim, (mark) => truth.misses.includes(mark)),
  'near-wreck': (truth, claim) =>
    expectBlockers(truth, claim, (mark) => !truth.misses.includes(mark) && truth.afloatShares[mark] === 0),
  cramped: (truth, claim) => expectBlockers(truth, claim, (mark) => truth.afloatShares[mark] === 0),
  'off-pattern'(truth, { cell, better, marks, ship }) {
    const index = truth.rules.ships.findIndex(({ name }) => name === ship.name);
    const places = [...new Set(truth.layouts.map((fleet) => fleet[index]))].filter(
      (place) => !place.some((part) => truth.hits.includes(part)),
    );
    expect([marks.includes(better), marks.includes(cell)]).toEqual([true, false]);
    expect(places.filter((place) => !place.some((part) => marks.includes(part)))).toEqual([]);
    if (ship.size > 2 || truth.afloat.length > 1) return;
    const after = (shot) => fewestShots(places.filter((place) => !place.includes(shot)));
    expect(after(better)).toBeLessThan(after(cell));
  },
  'same-ships'(truth, { cell, marks, others }) {
    expect(others).toEqual(expect.arrayContaining(marks));
    expect(placesOver(truth, [cell, marks[0]])).toBeGreaterThan(0);
  },
  'less-likely': (truth, { cell, better }) =>
    expect(truth.afloatShares[cell]).toBeLessThan(truth.afloatShares[better]),
  slower: (truth, { cell, better }) =>
    expect(truth.afloatShares[cell]).toBeGreaterThanOrEqual(truth.afloatShares[better]),
};

/** Each cell is judged alone, or in a volley with the `others`. */
function checkEveryCell(position, seen, others = []) {
  const { rules } = position;
  const truth = truthOf(position);
  if (truth.afloat.length === 0) return;
  const named = (name) => name && cellNamed(rules, name);
  const analysis = analyse(position);
  const cells = openCells(analysis.constraints.evidence).filter((cell) => !others.includes(cell));
  const [better] = new VolleyPlan(analysis).shortlist();
  for (const cell of cells.filter((other) => other !== better)) {
    const reason = reasonFor(analysis, cell, better, others);
    seen.add(reason.code);
    expect(['no-room', 'would-touch', 'ruled-out'].includes(reason.code)).toBe(
      truth.afloatShares[cell] === 0,
    );
    for (const { at, direction, size } of reason.fits) {
      const parts = range(size).map((step) => named(at) + step * (direction === 'h' ? 1 : rules.width));
      expect(isLine(truth, parts) && !parts.some((part) => truth.misses.includes(part))).toBe(true);
    }
    CHECKS[reason.code](truth, {
      ...reason,
      others,
      cell,
      better,
      hit: named(reason.hit),
      marks: reason.marks.map(named),
    });
  }
}

it('gives each reason only where enumeration bears it out', () => {
  const seen = new Set();
  const variants = [
    { width: 6, height: 5, ships: shipsOf(4, 2) },
    { width: 5, height: 5, ships: shipsOf(3, 3), announce: 'name' },
    { width: 6, height: 5, ships: shipsOf(3, 2), touching: false },
    { width: 7, height: 4, ships: shipsOf(4, 3), announce: 'hits' },
  ];
  for (const seed of range(100)) {
    const rules = { ...CLASSIC, ...variants[seed % variants.length] };
    checkEveryCell(positionIn(['cadet', 'captain', 'random'][seed % 3], rules, seed, seed % 13), seen);
  }
  checkEveryCell({ rules: { ...CLASSIC, ...variants[0], height: 6, salvo: true }, reports: [] }, seen, [21]);
  const codes = Object.keys(english).flatMap((id) => /^reason\.(.*)/.exec(id)?.[1] ?? []);
  expect(codes).toHaveLength(16);
  expect(codes.filter((code) => !VAGUE.includes(code) && !seen.has(code))).toEqual(['habit']);
});

it.each([
  ['I10 J9', 'J10', 'E5', 'The gap at J10 is too small. Even the destroyer needs 2 cells in a row.'],
  ['', 'A1', 'E5', 'Few ships can reach a corner. The star had more room.'],
  [
    'D1 D2',
    'E1',
    'D3',
    'The hits at D1 and D2 make a line, and ships are straight. The star carries the line on.',
  ],
  ['F4', 'F7', 'F5', 'F7 jumps too far from the hit at F4. Follow a ship one cell at a time.'],
  ['I2 I3', 'I1', 'I4', 'The hits at I2 and I3 make a line. There was more room at its other end.'],
])('after "%s", says why %s is worse than %s', (fired, cell, better, sentence) => {
  const analysis = analyse(positionAfter(CLASSIC, 'C10h F3v I2v D1v A1h', fired));
  const reason = reasonFor(analysis, cellNamed(CLASSIC, cell), cellNamed(CLASSIC, better), []);
  expect(describeShot(say, { cell, better: { cell: better }, reason })).toBe(sentence);
});

it.each(['cadet', 'captain'])("has a specific reason for nine in ten of the %s's mistakes", (level) => {
  const shots = range(8).flatMap((seed) =>
    reviewsOf(playedBy(level, randomGame(CLASSIC, seed, true), seed), 0),
  );
  expect(shots.filter(({ reason, grade }) => (reason !== null) !== isMistake(grade))).toEqual([]);
  const reasons = shots.flatMap(({ reason }) => reason?.code ?? []);
  expect(reasons.filter((code) => !VAGUE.includes(code)).length / reasons.length).toBeGreaterThanOrEqual(0.9);
});
