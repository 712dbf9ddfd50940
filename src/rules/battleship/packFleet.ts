import { sum } from '../../lib/lists';
import { shuffled, type Random } from '../../lib/random';
import type { Berth, Harbour } from './harbour';
import type { Direction } from './types';

export type Packing = Map<number, Berth> | 'impossible' | 'gave-up';

const DIRECTIONS: Direction[] = ['h', 'v'];

/**
 * A complete search for crowded boards: the first free cell either starts a ship or stays water.
 * The harbour is left as it was found.
 */
export function packFleet(harbour: Harbour, ships: number[], random: Random, budget: number): Packing {
  const lastStep = harbour.steps + budget;
  const berths = new Map<number, Berth>();
  const directions = shuffled(random, DIRECTIONS);
  // Ships of one length are interchangeable, so each length is tried once in a cell.
  const lengths = [...new Set(ships.map((ship) => harbour.lengthOf(ship)))];
  const classes = lengths.map((length) => ships.filter((ship) => harbour.lengthOf(ship) === length));

  function fillFrom(firstCell: number, spareCells: number): boolean {
    if (berths.size === ships.length) return true;
    const cells = harbour.width * harbour.height;
    for (let cell = firstCell, spare = spareCells; cell < cells && spare >= 0; cell++) {
      if (harbour.steps++ > lastStep) return false;
      if (harbour.isTaken(cell)) continue;
      if (classes.some((waiting) => waiting.length > 0 && startShip(waiting, cell, spare))) return true;
      spare--;
    }
    return false;
  }

  function startShip(waiting: number[], cell: number, spare: number): boolean {
    const ship = waiting[waiting.length - 1];
    return directions.slice(0, harbour.lengthOf(ship) === 1 ? 1 : 2).some((direction) => {
      const berth = harbour.berth(ship, cell % harbour.width, Math.floor(cell / harbour.width), direction);
      if (harbour.steps > lastStep || !harbour.fits(berth)) return false;
      waiting.pop();
      berths.set(ship, berth);
      harbour.moor(berth);
      const filled = fillFrom(cell + 1, spare);
      harbour.castOff(berth);
      waiting.push(ship);
      if (!filled) berths.delete(ship);
      return filled;
    });
  }

  if (fillFrom(0, harbour.freeArea() - sum(ships.map((ship) => harbour.areaOf(ship))))) return berths;
  return harbour.steps > lastStep ? 'gave-up' : 'impossible';
}
