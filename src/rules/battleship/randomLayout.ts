import { range, sum } from '../../lib/lists';
import { randomBelow, shuffled, type Random } from '../../lib/random';
import { fail, ok, type Result } from '../../lib/result';
import { Harbour, placementOf, type Berth } from './harbour';
import { packFleet, type Packing } from './packFleet';
import type { Draft, Layout, Rules } from './types';

const REDRAW_STEPS = 3_000_000;
const SCATTER_STEPS = 1_000_000;
const SHORT_SEARCHES = 20;
const SHORT_SEARCH_STEPS = 100_000;
const LONG_SEARCH_STEPS = 4_000_000;
/** Draws of one ship before a scatter starts again. */
const SCATTER_PATIENCE = 500;

/** Each of a ship's placements on the empty board is equally likely. */
function drawBerth(rules: Rules, harbour: Harbour, ship: number, random: Random): Berth {
  const length = harbour.lengthOf(ship);
  const starts = Math.max(0, rules.width - length + 1);
  const across = starts * rules.height;
  const down = length === 1 ? 0 : Math.max(0, rules.height - length + 1) * rules.width;
  const drawn = randomBelow(random, across + down);
  return drawn < across
    ? harbour.berth(ship, drawn % starts, Math.floor(drawn / starts), 'h')
    : harbour.berth(ship, (drawn - across) % rules.width, Math.floor((drawn - across) / rules.width), 'v');
}

/**
 * Draws ships until one has clashed `patience` times, then starts the whole fleet again.
 * Only a patience of 1 is uniform over layouts.
 */
function drawFleet(
  harbour: Harbour,
  ships: number[],
  draw: (ship: number) => Berth,
  patience: number,
  budget: number,
): Packing {
  const lastStep = harbour.steps + budget;
  while (harbour.steps < lastStep) {
    const berths: Berth[] = [];
    for (let clashes = 0; clashes < patience && berths.length < ships.length;) {
      const berth = draw(ships[berths.length]);
      if (harbour.fits(berth)) {
        harbour.moor(berth);
        berths.push(berth);
        clashes = 0;
      } else clashes++;
    }
    berths.forEach((berth) => harbour.castOff(berth));
    if (berths.length === ships.length) return new Map(ships.map((ship, index) => [ship, berths[index]]));
  }
  return 'gave-up';
}

function findBerths(rules: Rules, harbour: Harbour, ships: number[], random: Random): Packing {
  if (sum(ships.map((ship) => harbour.areaOf(ship))) > harbour.freeArea()) return 'impossible';
  const draw = (ship: number): Berth => drawBerth(rules, harbour, ship, random);
  const methods = [
    () => drawFleet(harbour, ships, draw, 1, REDRAW_STEPS),
    () => drawFleet(harbour, ships, draw, SCATTER_PATIENCE, SCATTER_STEPS),
    ...range(SHORT_SEARCHES).map(
      () => () => packFleet(harbour, shuffled(random, ships), random, SHORT_SEARCH_STEPS),
    ),
    () => packFleet(harbour, ships, random, LONG_SEARCH_STEPS),
  ];
  for (const method of methods) {
    const packing = method();
    if (packing !== 'gave-up') return packing;
  }
  return 'gave-up';
}

/**
 * A random legal layout, around any ships already placed. It is uniform over whole layouts wherever
 * redrawing succeeds; on a board too crowded for that it is merely legal. It always ends.
 */
export function randomLayout(rules: Rules, random: Random, placed: Draft = []): Result<Layout> {
  const harbour = new Harbour(rules, placed);
  const waiting = range(rules.ships.length)
    .filter((ship) => !placed[ship])
    .sort((a, b) => harbour.lengthOf(b) - harbour.lengthOf(a));
  const berths = findBerths(rules, harbour, waiting, random);

  const where =
    waiting.length < rules.ships.length
      ? 'around the ships already placed'
      : `on ${rules.width}x${rules.height}`;
  if (berths === 'impossible')
    return fail('fleet-does-not-fit', `The fleet cannot be placed ${where}: it does not fit.`);
  if (berths === 'gave-up') {
    return fail(
      'no-layout-found',
      `The fleet cannot be placed ${where}: a long search found no way to fit it.`,
    );
  }
  return ok(rules.ships.map((_, ship) => placed[ship] ?? placementOf(berths.get(ship)!)));
}
