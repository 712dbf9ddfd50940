import { chooseTargets, placeFleet } from '@/engine/battleship/opponents';
import { playSolo } from '@/engine/battleship/referee';
import { cellName, pointNamed } from '@/lib/coordinates';
import { meanOf, range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CAMPAIGN, habitOf, STAGE_IDS } from '@/rules/battleship/campaign';
import { checkRules } from '@/rules/battleship/fleetRules';
import { checkLayout, shipCells } from '@/rules/battleship/placement';

const GAMES = 12;

const cellsIn = (rules, fleet) =>
  fleet.map((place, ship) => shipCells(rules, ship, place).map((cell) => cellName(rules, cell)));
const shareOf = (items, test) => items.filter(test).length / items.length;

/** Whether a cell is where a habit puts ships. `before` is the cells of the last game's fleet. */
function suits(habit, { width }, name, before) {
  const [column, row] = pointNamed(name);
  const isOnRim = [column, row].some((place) => place === 0 || place === width - 1);
  return {
    ...{ edges: isOnRim, middle: !isOnRim, again: before.includes(name), elsewhere: !before.includes(name) },
    ...{
      top: row < width / 2,
      bottom: row >= width / 2,
      left: column < width / 2,
      right: column >= width / 2,
    },
  }[habit];
}

const areNear = (a, b) => pointNamed(a).every((place, axis) => Math.abs(place - pointNamed(b)[axis]) <= 1);

/** The share of a fleet that a player would see to fit this answer. */
function fitOf(habit, rules, fleet, earlier) {
  const ships = cellsIn(rules, fleet);
  const touches = (own) =>
    ships.some((other) => other !== own && own.some((a) => other.some((b) => areNear(a, b))));
  if (habit === 'together' || habit === 'apart')
    return shareOf(ships, (ship) => touches(ship) === (habit === 'together'));
  if (habit === 'across' || habit === 'down')
    return shareOf(fleet, ({ direction }) => direction === (habit === 'across' ? 'h' : 'v'));
  return shareOf(ships.flat(), (name) => suits(habit, rules, name, cellsIn(rules, earlier).flat()));
}

const WITH_HABITS = STAGE_IDS.filter((id) => id !== 'admiral');

test.each(WITH_HABITS)('the %s’s fleets show its habit, and none of the wrong answers', (id) => {
  const { rules, decoys } = CAMPAIGN[id];
  const games = range(GAMES).map((seed) => {
    const earlier = unwrap(placeFleet(id, rules, 100 + seed));
    return [
      unwrap(checkLayout(rules, unwrap(placeFleet(id, rules, seed, [{ fleet: earlier, hunt: [] }])))),
      earlier,
    ];
  });
  const fits = (habit) => meanOf(games.map(([fleet, earlier]) => fitOf(habit, rules, fleet, earlier))).mean;
  expect(fits(habitOf(id))).toBeGreaterThan(0.93);
  expect(decoys.filter((decoy) => fits(decoy) > 0.85)).toEqual([]);
});

test.each(WITH_HABITS)('the %s opens where it is said to look first', (id) => {
  const { rules, looksFirst } = CAMPAIGN[id];
  const fleet = unwrap(placeFleet('cadet', rules, 1));
  const hider = { kind: 'person', past: [{ fleet, hunt: [] }] };
  const openings = range(4).flatMap((seed) => {
    const reports = [];
    while (reports.length < 3)
      reports.push({ cell: chooseTargets(id, { rules, reports, hider }, 1, seed)[0], outcome: 'miss' });
    return reports;
  });
  expect(
    shareOf(openings, ({ cell }) => suits(looksFirst, rules, cell, cellsIn(rules, fleet).flat())),
  ).toBeGreaterThan(0.8);
});

test.each(WITH_HABITS)('the %s plays a whole game by its rules', (id) => {
  const rules = unwrap(checkRules(CAMPAIGN[id].rules));
  const reports = playSolo(rules, unwrap(placeFleet('cadet', rules, 2)), (position, count) =>
    chooseTargets(id, position, count, 3),
  );
  expect(reports.filter(({ outcome }) => outcome === 'sunk')).toHaveLength(rules.ships.length);
});
