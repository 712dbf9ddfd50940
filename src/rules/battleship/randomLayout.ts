import { range, sum } from '@/lib/lists';
import { randomBelow, shuffled, type Random } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { Occupancy, packFleet, placementOf, type Packing, type Spot } from './packFleet';
import type { Level } from './players';
import type { Draft, Layout, Rules } from './types';

const REDRAW_STEPS = 3_000_000;
const SCATTER_STEPS = 1_000_000;
const SHORT_SEARCHES = 20;
const SHORT_SEARCH_STEPS = 100_000;
const LONG_SEARCH_STEPS = 4_000_000;
/** Draws of one ship before a scatter starts again. */
const SCATTER_PATIENCE = 500;

/** Each of a ship's placements on the empty board is equally likely. */
function drawSpot(rules: Rules, board: Occupancy, ship: number, random: Random): Spot {
  const length = board.lengthOf(ship);
  const starts = Math.max(0, rules.width - length + 1);
  const across = starts * rules.height;
  const down = length === 1 ? 0 : Math.max(0, rules.height - length + 1) * rules.width;
  const drawn = randomBelow(random, across + down);
  return drawn < across
    ? board.spot(ship, drawn % starts, Math.floor(drawn / starts), 'h')
    : board.spot(ship, (drawn - across) % rules.width, Math.floor((drawn - across) / rules.width), 'v');
}

/**
 * Draws ships until one has clashed `patience` times, then starts the whole fleet again.
 * Only a patience of 1 is uniform over layouts.
 */
function drawFleet(
  board: Occupancy,
  ships: number[],
  draw: (ship: number) => Spot,
  patience: number,
  budget: number,
): Packing {
  const lastStep = board.steps + budget;
  while (board.steps < lastStep) {
    const spots: Spot[] = [];
    for (let clashes = 0; clashes < patience && spots.length < ships.length;) {
      const spot = draw(ships[spots.length]);
      if (board.fits(spot)) {
        board.occupy(spot);
        spots.push(spot);
        clashes = 0;
      } else clashes++;
    }
    spots.forEach((spot) => board.vacate(spot));
    if (spots.length === ships.length) return new Map(ships.map((ship, index) => [ship, spots[index]]));
  }
  return 'gave-up';
}

function findSpots(rules: Rules, board: Occupancy, ships: number[], random: Random): Packing {
  if (sum(ships.map((ship) => board.areaOf(ship))) > board.freeArea()) return 'impossible';
  const draw = (ship: number): Spot => drawSpot(rules, board, ship, random);
  const methods = [
    () => drawFleet(board, ships, draw, 1, REDRAW_STEPS),
    () => drawFleet(board, ships, draw, SCATTER_PATIENCE, SCATTER_STEPS),
    ...range(SHORT_SEARCHES).map(
      () => () => packFleet(board, shuffled(random, ships), random, SHORT_SEARCH_STEPS),
    ),
    () => packFleet(board, ships, random, LONG_SEARCH_STEPS),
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
  const board = new Occupancy(rules, placed);
  const waiting = range(rules.ships.length)
    .filter((ship) => !placed[ship])
    .sort((a, b) => board.lengthOf(b) - board.lengthOf(a));
  const spots = findSpots(rules, board, waiting, random);

  if (spots === 'impossible' || spots === 'gave-up') {
    return fail({
      code: spots === 'impossible' ? 'fleet-does-not-fit' : 'no-layout-found',
      why: waiting.length < rules.ships.length ? 'aroundShips' : 'emptyBoard',
      width: rules.width,
      height: rules.height,
    });
  }
  return ok(rules.ships.map((_, ship) => placed[ship] ?? placementOf(spots.get(ship)!)));
}

/** Whether the engine hides a level's fleet with care. The others take a random one. */
export const hidesWithCare = (level: Level): boolean => level === 'admiral';
