import fc from 'fast-check';
import { oddsOf } from '@/engine/battleship/odds';
import { chooseTargets } from '@/engine/battleship/opponents';
import { playSolo } from '@/engine/battleship/referee';
import { hidingHabitsOf, scout } from '@/engine/battleship/scouting/findings';
import { hideWell } from '@/engine/battleship/scouting/hideWell';
import { warningFor } from '@/engine/battleship/scouting/traits';
import { cellName, neighbours } from '@/lib/coordinates';
import { meanOf, range, sum } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { checkLayout, shipCells } from '@/rules/battleship/placement';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { anyRules, layoutOf, playOut, shipsOf, soloGame } from '../../support/games';

const random = createRandom(11);
const drawFleet = (rules = CLASSIC) => unwrap(randomLayout(rules, random));
const gamesOf = (fleets) => fleets.map((fleet) => ({ fleet, hunt: [] }));
const namesOf = (findings) => findings.map(({ name }) => name);
const habitsOf = (fleets, rules = CLASSIC) => unwrap(hidingHabitsOf(rules, gamesOf(fleets)));
const shareOf = (tries, test) => range(tries).filter(test).length / tries;

const cellsOf = (fleet) => fleet.map((placement, ship) => shipCells(CLASSIC, ship, placement));
const isOnRim = (cell) => [0, 9].includes(cell % 10) || cell < 10 || cell >= 90;
const hasNeighbour = (cells, _, ships) =>
  cells.some((cell) =>
    neighbours(CLASSIC, cell).some((near) => !cells.includes(near) && ships.flat().includes(near)),
  );

/** Draws until the fleet's ships, as lists of cells, pass the test. */
const fleetWhere = (test) => () => {
  for (;;) {
    const fleet = drawFleet();
    if (test(cellsOf(fleet))) return fleet;
  }
};
const most = (test) => fleetWhere((ships) => ships.filter(test).length >= 4);

const HIDERS = {
  edges: most((cells) => cells.every(isOnRim)),
  middle: fleetWhere((ships) => !ships.flat().some(isOnRim)),
  apart: fleetWhere((ships) => !ships.some(hasNeighbour)),
  together: fleetWhere((ships) => ships.every(hasNeighbour)),
  top: most((cells) => cells.at(-1) < 50),
  right: most((cells) => cells[0] % 10 >= 5),
  across: fleetWhere((ships) => ships.every((cells) => cells[1] === cells[0] + 1)),
  down: fleetWhere((ships) => ships.every((cells) => cells[1] === cells[0] + 10)),
};

describe.each([
  ['Classic', CLASSIC],
  ['Russian', RUSSIAN],
])('under %s rules', (_, rules) => {
  // Whole games are slow to make, so each player is dealt some from one pool.
  const pool = range(400).map((seed) => {
    const fleet = drawFleet(rules);
    // The Cadet searches at random and finishes off what it hits. The other never looks at its hits.
    const shots =
      seed % 2
        ? playSolo(rules, fleet, (position, count) => chooseTargets('cadet', position, count, seed))
        : playOut(soloGame(rules, fleet), seed).shots;
    return { fleet, hunt: shots.map(({ cell }) => cell) };
  });

  it.each([1, 3, 10, 20])(
    'says nothing of 95 in 100 who hide and open at random, after %i games',
    (games) => {
      const silent = shareOf(200, () => {
        const dealt = shuffled(random, pool);
        const { hiding, opening } = unwrap(scout(rules, dealt.slice(0, games), dealt.slice(-games)));
        return hiding.length + opening.length === 0;
      });
      expect(silent).toBeGreaterThanOrEqual(0.95);
    },
    60_000,
  );
});

it('says nothing of random fleets on a board so full that no ship can move', () => {
  const rules = { ...CLASSIC, width: 4, height: 4, ships: shipsOf(4, 4, 4, 4) };
  const isSilent = () =>
    habitsOf(
      range(5).map(() => drawFleet(rules)),
      rules,
    ).length === 0;
  expect(shareOf(100, isSilent)).toBeGreaterThanOrEqual(0.95);
});

it.each(Object.keys(HIDERS))('finds the habit %s in eight fleets', (name) => {
  const isFound = () => namesOf(habitsOf(range(8).map(HIDERS[name]))).includes(name);
  expect(shareOf(10, isFound)).toBe(1);
});

it('counts the ships, and what chance would give', () => {
  const fleets = ['A1h A3v J2v C10h I10h', 'J1v B1h A5v E10h D5h'].map(layoutOf);
  // Of the 120 places of a carrier 24 lie along an edge, and so do a fifth of every ship's.
  expect(habitsOf(fleets)).toEqual([{ name: 'edges', count: 9, of: 10, byChance: expect.closeTo(2.2, 0) }]);
});

it('finds a fleet that is used again, and makes no other habit of its copies', () => {
  const fleet = layoutOf('B2h C4h E5h B7h H3v');
  expect(habitsOf(range(6).map(() => fleet))).toMatchObject([{ name: 'again', count: 25, of: 25 }]);
  const other = drawFleet();
  expect(namesOf(habitsOf([fleet, other, fleet, other]))).toEqual(['again']);
});

describe('openings', () => {
  const fleet = layoutOf('A1h A2h A3h A4h A5h');
  const openingsOf = (hunts) =>
    unwrap(
      scout(
        CLASSIC,
        [],
        hunts.map((hunt) => ({ fleet, hunt })),
      ),
    );
  const water = range(100).filter((cell) => !cellsOf(fleet).flat().includes(cell));
  const huntIn = (test) => shuffled(random, water.filter(test)).map((cell) => cellName(CLASSIC, cell));

  it.each([
    ['edges', isOnRim],
    ['middle', (cell) => [cell % 10, Math.floor(cell / 10)].every((line) => line >= 2 && line <= 7)],
    ['bottom', (cell) => cell >= 50],
  ])('finds one who opens at the %s', (name, test) => {
    const { opening } = openingsOf(range(3).map(() => huntIn(test)));
    expect(opening[0]).toMatchObject({ name, count: 30, of: 30 });
  });

  it('finds the same first shots again', () => {
    const hunt = huntIn(() => true);
    expect(openingsOf([hunt, hunt]).opening[0]).toMatchObject({ name: 'again', count: 10, of: 10 });
  });

  it('leaves out the shots that finish off a ship', () => {
    const { shots } = openingsOf([['J10', 'A5', 'A6', 'B5', 'J1']]).maps;
    expect(
      range(100)
        .filter((cell) => shots[cell])
        .map((cell) => cellName(CLASSIC, cell)),
    ).toEqual(['J1', 'A5', 'J10']);
  });
});

describe('a warning', () => {
  const past = gamesOf(range(5).map(HIDERS.edges));
  const warn = (draft, games = past) =>
    warningFor(CLASSIC, games, unwrap(hidingHabitsOf(CLASSIC, games)), draft);

  it('comes only for a draft that repeats the habit', () => {
    const draft = layoutOf('C1h A4v J5v D10h E5h');
    expect(warn(draft)).toMatchObject({ name: 'edges', of: 25 });
    expect(warn(layoutOf('C2h B4v H5v D8h E5h'))).toBeNull();
    expect(warn([draft[0], null, null, null, null])).toBeNull();
    expect(warn(draft, [])).toBeNull();
  });

  it('comes for a copy of a fleet that was seen only once', () => {
    const seen = gamesOf([layoutOf('C2h B4v H5v D8h E5h')]);
    expect(warn(layoutOf('C2h B4v H5v D8h J1v'), seen)).toEqual({ name: 'again', count: 4, of: 5 });
  });
});

describe('hiding a player’s fleet', () => {
  const hide = (past, seed, rules = CLASSIC) => unwrap(hideWell(rules, past, [seed, 1, 2, 3]));

  it.each(['edges', 'apart', 'top'])(
    'never repeats the habit %s, and lies where it is not expected',
    (name) => {
      const past = gamesOf(range(8).map(HIDERS[name]));
      const habits = unwrap(hidingHabitsOf(CLASSIC, past));
      const fleets = range(12).map((seed) => hide(past, seed));
      expect(namesOf(habits)).toContain(name);
      expect(fleets.filter((fleet) => warningFor(CLASSIC, past, habits, fleet))).toEqual([]);
      expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(12);

      const { chances } = unwrap(oddsOf({ rules: CLASSIC, reports: [], hider: { kind: 'person', past } }));
      const expected = (some) =>
        meanOf(
          some.map((fleet) =>
            sum(
              cellsOf(fleet)
                .flat()
                .map((cell) => chances[cell]),
            ),
          ),
        ).mean;
      expect(expected(fleets)).toBeLessThan(expected(range(100).map(HIDERS[name])));
    },
  );

  it('gives a legal fleet under any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        const past = gamesOf(range(3).map(() => drawFleet(rules)));
        expect(checkLayout(rules, hide(past, seed, rules)).ok).toBe(true);
      }),
      { numRuns: 20 },
    );
  });
});
