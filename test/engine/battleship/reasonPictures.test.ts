// Holds each reason that a full-sized game gives to what a player sees: the shot, the star, the marks and the words.
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { cellName, cellNamed, columnOf, rowOf } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { isMistake } from '@/rules/battleship/review';
import { describeShot } from '@/words/review';
import { positionAfter, positionIn } from '../../support/positions';
import { say } from '../../support/words';

const SAMPLE = 'C10h F3v I2v D1v A1h';
const CELLS = range(100).map((cell) => cellName(CLASSIC, cell));

const pointOf = (name) => [columnOf, rowOf].map((axis) => axis(CLASSIC, cellNamed(CLASSIC, name)));
const gaps = (a, b) => pointOf(a).map((value, axis) => Math.abs(value - pointOf(b)[axis]));
const apart = (a, b) => gaps(a, b)[0] + gaps(a, b)[1];
const inLine = (a, b) => gaps(a, b).includes(0);
const nearest = (cell, cells) => Math.min(...cells.map((other) => apart(cell, other)));
const margin = (cell) => Math.min(...pointOf(cell).flatMap((value) => [value, 9 - value]));
const judged = (position, ...cells) => unwrap(judgeMove(position, cells))[0];

function seaOf({ rules, reports }) {
  const cellsWith = (test) => reports.filter(test).map(({ cell }) => cell);
  const wrecks = reports
    .flatMap(({ ship, wreck }) => (wreck ? shipCells(rules, ship, wreck) : []))
    .map((cell) => cellName(rules, cell));
  return {
    wrecks,
    misses: cellsWith(({ outcome }) => outcome === 'miss'),
    hits: cellsWith(({ cell, outcome }) => outcome !== 'miss' && !wrecks.includes(cell)),
    open: CELLS.filter((cell) => !reports.some((report) => report.cell === cell)),
  };
}

function expectCloser({ cell, star, marks }, kind) {
  expect(kind).toEqual(expect.arrayContaining(marks));
  for (const mark of marks) {
    expect(inLine(cell, mark)).toBe(true);
    expect(apart(cell, mark)).toBeLessThan(Math.min(3, nearest(star, kind)));
  }
}

function expectBothBeside({ cell, star, marks, hits }) {
  expect(hits).toEqual(expect.arrayContaining(marks));
  expect([nearest(cell, marks), nearest(star, marks)]).toEqual([1, 1]);
}

const CHECKS = {
  edge: ({ cell, star }) => expect(margin(cell)).toBeLessThan(Math.min(2, margin(star))),
  'near-miss': (claim) => expectCloser(claim, claim.misses),
  'near-wreck': (claim) => expectCloser(claim, claim.wrecks),
  'wrong-side': expectBothBeside,
  'wrong-end': expectBothBeside,
  'off-line': expectBothBeside,
  'left-hit'({ cell, star, marks, hits, hit, skips }) {
    expect(nearest(star, marks)).toBe(1);
    expect(nearest(cell, hits)).toBeGreaterThan(1);
    if (skips) expect(inLine(cell, hit) && apart(cell, hit) < 5).toBe(true);
  },
  'off-pattern'({ cell, star, marks, ship }) {
    expect([marks.includes(star), marks.includes(cell)]).toEqual([true, false]);
    const offBeat = marks.filter((a) => marks.some((b) => inLine(a, b) && apart(a, b) % ship.size !== 0));
    expect(offBeat).toEqual([]);
  },
  'same-ships'({ cell, star, marks, others }) {
    expect(inLine(cell, marks[0])).toBe(true);
    expect(apart(cell, marks[0])).toBeLessThan(nearest(star, others));
  },
};

it('names and marks only what the board bears out', () => {
  const seen = new Set();
  for (const seed of range(60)) {
    const rules = seed % 5 === 0 ? SALVO : CLASSIC;
    const moves = rules.salvo ? 1 + (seed % 8) : 6 + (seed % 36);
    const position = positionIn(['captain', 'random', 'cadet'][seed % 3], rules, seed, moves);
    const sea = seaOf(position);
    if (sea.wrecks.length === 17) continue;
    const cells = shuffled(createRandom(seed), sea.open);
    const others = rules.salvo ? cells.splice(0, 3) : [];
    for (const cell of cells.filter((open, index) => index < 12 || nearest(open, sea.hits) === 1)) {
      const shot = judged(position, cell, ...others);
      if (!shot.reason) continue;
      const { code, marks } = shot.reason;
      seen.add(code);
      expect([cell, ...marks]).toEqual(
        expect.arrayContaining(describeShot(say, shot).match(/\b[A-J]\d+\b/g) ?? []),
      );
      CHECKS[code]?.({ ...sea, ...shot.reason, cell, others, star: shot.better.cell });
      if (!rules.salvo) expect(isMistake(judged(position, shot.better.cell).grade)).toBe(false);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(Object.keys(CHECKS)));
});

it('explains a shot beside one hit by that hit, though the Admiral would follow another', () => {
  const shot = judged(positionAfter(CLASSIC, SAMPLE, 'A8 D10 H3 D2 C10 C2 B2'), 'C9');
  expect(shot.reason).toMatchObject({ code: 'off-line', marks: ['C10', 'D10'] });
  expect(['B10', 'E10']).toContain(shot.better.cell);
});

it('does not blame leaving a hit where a shot in the open sea costs nothing', () => {
  const position = positionAfter(CLASSIC, SAMPLE, 'F4');
  expect(judged(position, 'D6').grade).toBe('best');
  const shot = judged(position, 'A10');
  expect(shot.reason).toMatchObject({ code: 'edge', place: 'corner' });
  expect(apart(shot.better.cell, 'F4')).toBeGreaterThan(1);
});

it('names the hit that rules a cell out, and not the nearest', () => {
  const rules = { ...CLASSIC, ships: [{ name: 'cruiser', size: 3 }] };
  expect(describeShot(say, judged(positionAfter(rules, 'G1v', 'G1 G2'), 'F2'))).toBe(
    'Only the cruiser is left, and it was hit at G1. It cannot reach F2 from there.',
  );
});
