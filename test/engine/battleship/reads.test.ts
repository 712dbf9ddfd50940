import { analyse } from '@/engine/battleship/odds';
import { outlookOf } from '@/engine/battleship/prices/outlook';
import { forecastOf } from '@/engine/battleship/prices/prices';
import { parOf, reviewFleet } from '@/engine/battleship/review/reviewFleet';
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { cellName, pointNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { describeFleet, describeShot } from '@/words/review';
import { layoutOf, shipsOf } from '../../support/games';
import { plainLayouts } from '../../support/plainOdds';
import { positionAfter } from '../../support/positions';
import { say } from '../../support/words';

const person = (...fleets) => ({ kind: 'person', past: fleets.map((fleet) => ({ fleet, hunt: [] })) });
const randomFleet = (rules, seed) => unwrap(randomLayout(rules, createRandom(seed)));

const ON_THE_EDGES = person(
  ...['A1h J3v A5v D10h H10h', 'J5v C1h A2v A10h H1h', 'A4v E10h J1v D1h J7v', 'F1h A7v J4v F10h A1v'].map(
    layoutOf,
  ),
);
const opening = (hider) => ({ rules: CLASSIC, reports: [], hider });
const judged = (position, cell) => unwrap(judgeMove(position, [cell]))[0];

describe('against someone who hides along the edges', () => {
  it('praises a corner that a random fleet would make a mistake', () => {
    expect(judged(opening(), 'A1').reason.code).toBe('edge');
    const shot = judged(opening(ON_THE_EDGES), 'A1');
    expect(shot).toMatchObject({ reason: null, read: { habit: 'edges', source: 'past' } });
    expect(describeShot(say, shot)).toBe(
      'This opponent has been hiding ships along the edges. That made A1 a smart place to look. The star was only a little better.',
    );
  });

  it('blames the habit for a shot in the middle', () => {
    expect(judged(opening(), 'E5').grade).toBe('best');
    expect(judged(opening(ON_THE_EDGES), 'E5').reason).toMatchObject({ code: 'habit', habit: 'edges' });
  });

  it('expects a shorter game, and says what that rests on', () => {
    const [plain, knowing] = [undefined, ON_THE_EDGES].map((hider) => unwrap(forecastOf(opening(hider))));
    expect(plain).toMatchObject({ against: 'random', fleetsSeen: 0 });
    expect(knowing).toMatchObject({ against: 'person', fleetsSeen: 4 });
    expect(knowing.remaining).toBeLessThan(plain.remaining - 3);
  });

  it('names the edges only for a shot on them, or a star on them and a shot off them', () => {
    const isOnEdge = (cell) => pointNamed(cell).some((place) => place % 9 === 0);
    const named = { read: [], ignored: [] };
    for (const fired of ['', 'E5 C3 G7', 'A4 A5 D6', 'B10 C10 D10 E10 F10 J2']) {
      const position = { ...positionAfter(CLASSIC, 'B10h A3v J5v E1h A1h', fired), hider: ON_THE_EDGES };
      const cells = shuffled(createRandom(1), range(100)).map((cell) => cellName(CLASSIC, cell));
      for (const cell of cells.filter((open) => !fired.includes(open)).slice(0, 15)) {
        const { read, reason, better } = judged(position, cell);
        if (read?.habit === 'edges') named.read.push(cell);
        if (reason?.habit === 'edges') named.ignored.push([cell, better.cell].map(isOnEdge).join());
      }
    }
    expect(new Set(named.read.map(isOnEdge))).toEqual(new Set([true]));
    expect(new Set(named.ignored)).toEqual(new Set(['false,true']));
  });
});

it('says whose habit it is', () => {
  expect(judged(opening(person()), 'A1').read).toEqual({ habit: 'outward', source: 'people' });
  expect(judged(opening({ kind: 'admiral', past: [] }), 'A1').read).toMatchObject({ source: 'admiral' });
  const wrecks = 'A1 B1 C1 D1 E1 J3 J4 J5 J6 A5 A6 A7 D10 E10 F10';
  const late = { ...positionAfter(CLASSIC, 'A1h J3v A5v D10h H10h', wrecks), hider: person() };
  expect(judged(late, 'A3').read).toEqual({ habit: 'edges', source: 'game' });
});

it('does not credit how people hide with what one earlier fleet made likely', () => {
  const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(2) };
  const shot = judged({ rules, reports: [], hider: person(layoutOf('D5h')) }, 'D5');
  expect([shot.grade, shot.read]).toEqual(['best', undefined]);
});

const SMALL = { ...CLASSIC, width: 7, height: 7, ships: shipsOf(4, 3, 2) };

it('does not blame a lack of room for what an earlier fleet made likely', () => {
  const position = { rules: SMALL, reports: [], hider: person(layoutOf('A4v C7h G3v')) };
  const shots = range(49).map((cell) => judged(position, cellName(SMALL, cell)));
  const lift = ({ cell, chance }) => chance / judged({ ...position, hider: undefined }, cell).chance;
  const byBelief = shots.filter((shot) => shot.reason && lift(shot.better) >= 1.25 * lift(shot));
  const codes = byBelief.map(({ reason }) => reason.code);
  expect(codes).toContain('less-likely');
  expect(codes).not.toContain('cramped');
});

it('seldom gives a habit to someone who hides at random', () => {
  const claims = range(20).filter((seed) => {
    const hider = person(...range(4).map((game) => randomFleet(SMALL, 10 * seed + game)));
    return ['A1', 'D1', 'B2', 'D4', 'G6'].some((cell) => {
      const { read, reason } = judged({ rules: SMALL, reports: [], hider }, cell);
      return (read ?? reason)?.source === 'past';
    });
  });
  expect(claims.length).toBeLessThanOrEqual(1);
});

it('takes the entropy of the layouts where they have weights', () => {
  const rules = { ...CLASSIC, width: 5, height: 4, ships: shipsOf(3) };
  const weights = range(20).map((cell) => 1 + (cell % 7));
  for (const fired of ['', 'A1 C3', 'C2']) {
    const position = { ...positionAfter(rules, 'B2h', fired), weights };
    const own = plainLayouts(position).map(([cells]) => cells.reduce((all, cell) => all * weights[cell], 1));
    const entropy = -sum(own.map((weight) => (weight / sum(own)) * Math.log(weight / sum(own))));
    expect(outlookOf(analyse(position)).entropy).toBeCloseTo(entropy, 9);
  }
});

describe('a fleet', () => {
  const fleet = layoutOf('A1h G4v A6v');

  it('is no longer praised once the Admiral has seen it', () => {
    const [fresh, again] = [person(), person(fleet, fleet)].map((hider) => reviewFleet(SMALL, fleet, hider));
    expect(fresh).toMatchObject({ fleetsSeen: 0, foreseen: null });
    // The fleet has nine cells, so that is without a miss.
    expect([again.shots, fresh.shots > 11]).toEqual([9, true]);
    expect(describeFleet(say, again)).toContain(
      'It was easy to guess from the 2 fleets before it. 3 ships lay just where ships had been before.',
    );
    expect([parOf(SMALL, fleet, person(fleet, fleet)), parOf(SMALL, fleet) > 11]).toEqual([9, true]);
  });

  it('is not called easy to guess for being unlike those before it', () => {
    const hider = person(...['B3h C5h E1v', 'D2v B3v E6h'].map(layoutOf));
    expect(reviewFleet(SMALL, fleet, hider)).toMatchObject({ fleetsSeen: 2, foreseen: null });
  });
});
