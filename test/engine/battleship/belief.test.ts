import fc from 'fast-check';
import { Arena } from '@/engine/battleship/arena';
import { beliefOf, logTotalOf, meanTouchFactorOf } from '@/engine/battleship/belief/belief';
import { boxesOf, boxFrom, cellsOf, clash, weightOf } from '@/engine/battleship/evidence/box';
import { analyse, oddsOf } from '@/engine/battleship/odds';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { forecastOf } from '@/engine/battleship/prices/prices';
import { playSolo } from '@/engine/battleship/referee';
import { cellCount, cellName, cellNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { anyRules, layoutOf, shipsOf } from '../../support/games';
import { plainLayouts } from '../../support/plainOdds';
import { largestGap, positionAfter, positionIn, squareBoard } from '../../support/positions';

const product = (numbers) => numbers.reduce((all, next) => all * next, 1);
const small = anyRules.filter(({ width, height, ships }) => (2 * width * height) ** ships.length < 1e6);
const person = (...fleets) => ({
  kind: 'person',
  past: fleets.map((line) => ({ fleet: layoutOf(line), hunt: [] })),
});
const chancesOf = (position) => unwrap(oddsOf(position)).chances;
const chanceAt = (position, cell) => chancesOf(position)[cellNamed(position.rules, cell)];

/** Each cell's chance, by listing every layout and weighing it. */
function listedChances(position, weigh) {
  const occupied = Array(cellCount(position.rules)).fill(0);
  let total = 0;
  for (const fleet of plainLayouts(position)) {
    const weight = weigh(fleet);
    total += weight;
    for (const cell of fleet.flat()) occupied[cell] += weight;
  }
  return occupied.map((weight) => weight / total);
}

function expectListedOdds(position, weigh) {
  const { exact, chances } = unwrap(oddsOf(position));
  const plain = chancesOf({ rules: position.rules, reports: position.reports });
  const certainties = (all) => all.map((chance) => (chance === 0 || chance === 1 ? chance : null));
  expect(exact).toBe(true);
  expect(largestGap(chances, listedChances(position, weigh))).toBeLessThan(1e-8);
  expect(certainties(chances)).toEqual(certainties(plain));
}

const byCells = (weights) => (fleet) => product(fleet.flat().map((cell) => weights[cell]));

function randomWeights(rules, seed, ratio) {
  const random = createRandom(seed);
  return range(cellCount(rules)).map(() => ratio ** random());
}

/** A layout's chance under the belief, from its definition. */
function byBelief(position) {
  const { rules, hider } = position;
  const { wrecks } = analyse(position).constraints;
  const ways = beliefOf(rules, hider).map((way) => ({ ...way, unit: way.share / Math.exp(logTotalOf(way)) }));
  return (fleet) => {
    const boxes = fleet.map((cells) =>
      boxFrom(rules, cells[0], cells.length, cells[1] - cells[0] === rules.width ? 'v' : 'h'),
    );
    const pairs = boxes.flatMap((box, ship) => boxes.slice(0, ship).map((other) => [box, other]));
    const spacingOf = (way, [a, b]) => {
      if (way.spacing === 'apart') return clash(a, b, 1) ? 0 : 1;
      if (way.spacing !== 'together') return 1;
      return wrecks.includes(a) || wrecks.includes(b) ? 4 ** clash(a, b, 1) : meanTouchFactorOf(way);
    };
    const placeOf = ({ places }, box) =>
      weightOf(places.groups.find(({ length }) => length === cellsOf(rules, box).length).weights, box);
    return sum(
      ways.map(
        (way) =>
          way.unit *
          product(boxes.map((box) => placeOf(way, box))) *
          product(pairs.map((pair) => spacingOf(way, pair))),
      ),
    );
  };
}

function pastOf(rules, seed, games) {
  return range(games).map((game) => ({
    fleet: unwrap(randomLayout(rules, createRandom(seed + (game >> 1)))),
    hunt: positionIn('random', rules, seed + game, 8).reports.map(({ cell }) => cell),
  }));
}

describe('weights on cells', () => {
  it('give what listing gives, however uneven they are', () => {
    fc.assert(
      fc.property(small, fc.nat(), fc.nat(20), fc.constantFrom(3, 1e6), (rules, seed, moves, ratio) => {
        const weights = randomWeights(rules, seed, ratio);
        expectListedOdds({ ...positionIn('random', rules, seed, moves), weights }, byCells(weights));
      }),
      { numRuns: 80 },
    );
  });

  it.each([
    [true, [3, 3, 2, 2]],
    [false, [3, 2, 2, 1]],
  ])('do so where four ships go to the closed form (touching: %s)', (touching, sizes) => {
    const rules = squareBoard(5, { touching, ships: shipsOf(...sizes) });
    const weights = randomWeights(rules, 1, 10);
    expectListedOdds({ rules, reports: [], weights }, byCells(weights));
  });

  it('do so where every ship wants the same few cells', () => {
    const rules = squareBoard(5, { ships: shipsOf(4, 3, 3, 2) });
    const weights = range(25).map((cell) => ([11, 12, 13].includes(cell) ? 1e6 : 1));
    expectListedOdds({ rules, reports: [], weights }, byCells(weights));
  });

  it('move an estimate as they move a count', () => {
    const weights = range(100).map((cell) => (cell < 30 ? 2 : 1));
    const { exact, chances } = unwrap(oddsOf({ rules: RUSSIAN, reports: [], weights }));
    const plain = chancesOf({ rules: RUSSIAN, reports: [] });
    expect(exact).toBe(false);
    expect(sum(chances)).toBeCloseTo(20, 5);
    expect(sum(chances.slice(0, 30))).toBeGreaterThan(sum(plain.slice(0, 30)) + 2);
  });
});

describe('a belief about the hider', () => {
  it('gives what listing gives', () => {
    const kinds = fc.constantFrom('person', 'person', 'admiral');
    fc.assert(
      fc.property(small, fc.nat(), fc.nat(20), fc.nat(3), kinds, (rules, seed, moves, games, kind) => {
        const position = {
          ...positionIn('random', rules, seed, moves),
          hider: { kind, past: pastOf(rules, seed, games) },
        };
        expectListedOdds(position, byBelief(position));
      }),
      { numRuns: 80 },
    );
  });

  it('does so for five hidden ships, whatever was asked before', () => {
    const rules = squareBoard(4, { ships: shipsOf(3, 2, 2, 1, 1) });
    const after = (cells) => ({ ...positionAfter(rules, 'A1h A2h A3h D1h D2h', cells), hider: person() });
    const first = chancesOf(after('D4 C4'));
    for (const cells of ['D4 B4 A4', 'D4']) expectListedOdds(after(cells), byBelief(after(cells)));
    expect(chancesOf(after('D4 C4'))).toEqual(first);
  });

  it('is no belief for a random fleet, or on a board too large to weigh', () => {
    const position = positionIn('captain', CLASSIC, 1, 12);
    expect(oddsOf({ ...position, hider: { kind: 'random', past: [] } })).toEqual(oddsOf(position));
    expect(beliefOf(squareBoard(51), person())).toBeNull();
  });

  it('expects of a stranger what 59,708 games show: 17% for a corner, and 16% for the centre', () => {
    const stranger = { rules: CLASSIC, reports: [], hider: person() };
    expect(Math.abs(chanceAt(stranger, 'A1') - 0.175)).toBeLessThan(0.015);
    expect(Math.abs(chanceAt(stranger, 'E5') - 0.16)).toBeLessThan(0.015);
  });

  it('finds a hider who hugs the edges within one game', () => {
    const position = positionAfter(CLASSIC, 'B1h J3v A4v C10h H10h', 'B1 C1 D1 E1 F1 J3 J4 J5 J6 A4 A5 A6');
    const edgeOverCentre = (known) => chanceAt(known, 'E10') / chanceAt(known, 'E5');
    expect(edgeOverCentre(position)).toBeLessThan(1);
    expect(edgeOverCentre({ ...position, hider: person() })).toBeGreaterThan(2);
  });

  it.each([
    ['again', ['B2h D4v F6h H2v A9h', 'B2h D4v F6h H2v A9h']],
    ['edges', ['B1h J3v A4v C10h H10h', 'A3v D10h J6v E1h J2v']],
    ['across', ['B2h D4h F6h A8h H9h', 'E1h A3h C7h G5h B10h', 'C5h F8h A2h E10h H3h']],
    ['top', ['B1h D2h H1v A3h F4h', 'E3h A1v C2h G1h J2v', 'A2h F1h J1v C4h D1h']],
  ])('learns the habit "%s" from earlier fleets', (habit, fleets) => {
    const { readings } = analyse({ rules: CLASSIC, reports: [], hider: person(...fleets) }).belief;
    expect(sum(readings.filter(({ place }) => place === habit).map(({ share }) => share))).toBeGreaterThan(
      0.5,
    );
  });

  it('expects a short game, and searches its end, by the same weights', () => {
    const fleet = 'B2h D4v F6h H2v A9h';
    const position = positionAfter(CLASSIC, fleet, 'B2 C2 D2 E2 F2 D4 D5 D6 D7 F6 G6 H6 H2 H3 H4');
    expect(unwrap(forecastOf(position)).remaining).toBeGreaterThan(15);
    expect(unwrap(forecastOf({ ...position, hider: person(fleet, fleet, fleet) })).remaining).toBeLessThan(4);
  });

  it('works where the odds are estimated', () => {
    const fleet = 'A1h F1h A3h E3h H3h A5h D5h F5h H5h J10h';
    const position = { rules: RUSSIAN, reports: [], hider: person(fleet, fleet, fleet) };
    expect(chanceAt(position, 'B1')).toBeGreaterThan(0.7);
    expect(chanceAt(position, 'E8')).toBeLessThan(0.1);
  });
});

describe('the Admiral that learns', () => {
  const playAgainst = (fleet, past, seed = 1) =>
    playSolo(CLASSIC, fleet, (position) =>
      chooseTargets('admiral', { ...position, hider: { kind: 'person', past } }, 1, seed),
    );

  it('cannot be beaten for ever by one fleet', async () => {
    const arena = new Arena({
      shooter: 'admiral',
      rules: CLASSIC,
      seed: 1,
      series: 3,
      fleets: [layoutOf('B2h I5v B6v E9h G4h')],
    });
    const games = [await arena.play(0), await arena.play(1), await arena.play(2)];
    expect(games[0].cells.length).toBeGreaterThan(25);
    expect(games[2].cells).toHaveLength(17);
  });

  it('fires alike at two fleets until they answer differently', () => {
    const past = pastOf(CLASSIC, 1, 2);
    const [one, other] = ['B2h D4v F6h H2v A9h', 'B2h D4v F6h H2v I10h'].map((line) =>
      playAgainst(layoutOf(line), past),
    );
    const parting = one.findIndex((report, shot) => report.outcome !== other[shot].outcome);
    const cellsUpTo = (reports) => reports.slice(0, parting + 1).map(({ cell }) => cell);
    expect(parting).toBeGreaterThan(5);
    expect(cellsUpTo(one)).toEqual(cellsUpTo(other));
  });

  describe('as a hider', () => {
    const fleet = layoutOf('B2h D4v F6h H2v A9h');
    const downwards = range(100).map((cell) => cellName(CLASSIC, cell));
    const upwards = [...downwards].reverse();
    const gamesOf = (...hunts) => hunts.map((hunt) => ({ fleet, hunt }));
    const destroyersIn = (past) =>
      range(60).map((seed) => unwrap(placeFleet('admiral', CLASSIC, seed, past))[4]);
    const shareLow = (past) => destroyersIn(past).filter(({ at }) => at.slice(1) > 5).length / 60;

    it('puts its shortest ship where this player looks late', () => {
      expect(shareLow(gamesOf(...Array(5).fill(downwards)))).toBeGreaterThan(0.95);
      expect(shareLow(gamesOf(...Array(5).fill(upwards)))).toBeLessThan(0.05);
    });

    it('gives that up against a player who then looks there first', () => {
      expect(shareLow(gamesOf(downwards, upwards, downwards, upwards, downwards))).toBeLessThan(0.65);
    });

    it('hides as the coach believes that it does', () => {
      const past = pastOf(CLASSIC, 3, 4);
      const used = Array(100).fill(0);
      for (const seed of range(400))
        for (const box of boxesOf(CLASSIC, unwrap(placeFleet('admiral', CLASSIC, seed, past))))
          for (const cell of cellsOf(CLASSIC, box)) used[cell] += 1 / 400;
      expect(
        largestGap(used, chancesOf({ rules: CLASSIC, reports: [], hider: { kind: 'admiral', past } })),
      ).toBeLessThan(0.08);
    });
  });
});
