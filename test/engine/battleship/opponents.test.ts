import fc from 'fast-check';
import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { cellName, pointNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { checkLayout } from '@/rules/battleship/placement';
import { LEVELS } from '@/rules/battleship/players';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { livesOf, winnerOf } from '@/rules/battleship/standing';
import { ANNOUNCE_RULES } from '@/rules/battleship/types';
import { anyRules, randomGame, shipsOf } from '../../support/games';
import { playedBy, positionAfter } from '../../support/positions';

const choices = (level, position, seeds = 20) =>
  [...new Set(range(seeds).flatMap((seed) => chooseTargets(level, position, 1, seed)))].sort();

function expectLegalEnd(game) {
  const winner = winnerOf(game);
  expect(livesOf(game, winner === 0 ? 1 : 0)).toBe(0);
  expect(new Set(game.shots.map(({ seat, cell }) => seat + cell)).size).toBe(game.shots.length);
}

describe.each(LEVELS)('the %s', (level) => {
  it.each([
    [5, 5],
    [9, 9],
    [8, 14],
  ])('finishes a game on %ix%i', (width, height) => {
    expectLegalEnd(playedBy(level, randomGame({ ...CLASSIC, width, height }, 1), 2));
  });

  it('finishes games against itself under any rules', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.boolean(), (rules, seed, solo) => {
        expectLegalEnd(playedBy(level, randomGame(rules, seed, solo), seed));
      }),
      { numRuns: level === 'admiral' ? 60 : 200 },
    );
  });

  it.each(ANNOUNCE_RULES)('stays in row 9 after hits at D9 and E9, with no touching (%s)', (announce) => {
    const position = positionAfter({ ...CLASSIC, touching: false, announce }, 'C9h A1h A3h A5h A7h', 'D9 E9');
    for (const cell of choices(level, position)) expect(['C9', 'F9']).toContain(cell);
  });

  it.each(ANNOUNCE_RULES)('leaves the water around a wreck alone (%s)', (announce) => {
    const rules = { ...RUSSIAN, width: 3, height: 2, ships: shipsOf(1, 1), announce };
    expect(choices(level, positionAfter(rules, 'A1h C2h', 'A1'))).toEqual(['C1', 'C2']);
  });

  it('goes back to a hit on a ship that touched the one it sank', () => {
    const rules = { ...CLASSIC, ships: shipsOf(2, 3), announce: 'name' };
    const position = positionAfter(rules, 'E5h G4v', 'E5 G5 H5 D5 E4 E6 F4 F6 F5');
    for (const cell of choices(level, position)) expect(['G4', 'G6']).toContain(cell);
  });

  it('fires at all that is left when a volley is larger', () => {
    const position = positionAfter({ ...CLASSIC, width: 3, height: 1, ships: shipsOf(2) }, 'A1h', 'C1');
    expect(chooseTargets(level, position, 5, 1).sort()).toEqual(['A1', 'B1']);
  });

  it('finds the last cell of 100x100', () => {
    const rules = { ...CLASSIC, width: 100, height: 100, ships: shipsOf(1) };
    const reports = range(9999).map((cell) => ({ cell: cellName(rules, cell), outcome: 'miss' }));
    expect(chooseTargets(level, { rules, reports }, 1, 1)).toEqual(['CV100']);
  });

  it('finishes a salvo game with 100 ships', () => {
    const ships = shipsOf(...range(100).map((ship) => 1 + (ship % 2)));
    const rules = { ...CLASSIC, width: 16, height: 16, ships, salvo: true, announce: 'name' };
    expectLegalEnd(playedBy(level, randomGame(rules, 3, true), 4));
  });

  it('repeats itself for a seed, and varies between seeds', () => {
    const opening = { rules: CLASSIC, reports: [] };
    expect(chooseTargets(level, opening, 5, 7)).toEqual(chooseTargets(level, opening, 5, 7));
    expect(choices(level, opening).length).toBeGreaterThan(3);
  });

  it('places a legal fleet, or says that none fits', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (rules, seed) => {
        expect(checkLayout(rules, unwrap(placeFleet(level, rules, seed))).ok).toBe(true);
      }),
      { numRuns: 40 },
    );
    expect(placeFleet(level, { ...CLASSIC, width: 5, height: 3 }, 1).error.code).toBe('fleet-does-not-fit');
  });
});

describe('the captain, unlike the cadet', () => {
  it('lines up its hits', () => {
    const position = positionAfter(CLASSIC, 'C9h A1h A3h A5h A7h', 'D9 E9');
    expect(choices('captain', position)).toEqual(['C9', 'F9']);
    expect(choices('cadet', position, 60)).toEqual(['C9', 'D10', 'D8', 'E10', 'E8', 'F9']);
  });

  it('hunts on a lattice', () => {
    const position = positionAfter(CLASSIC, 'C9h A1h A3h A5h A7h', 'J10');
    const colours = (level) => new Set(choices(level, position).map((cell) => sum(pointNamed(cell)) % 2));
    expect(colours('captain')).toEqual(new Set([0]));
    expect(colours('cadet')).toEqual(new Set([0, 1]));
  });

  it('needs fewer shots', () => {
    const mean = (level) =>
      sum(range(60).map((seed) => playedBy(level, randomGame(CLASSIC, seed, true), seed).shots.length)) / 60;
    expect(mean('captain')).toBeLessThan(mean('cadet') - 5);
  });
});
