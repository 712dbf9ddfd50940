import { range, sum } from '../../lib/lists';
import { fail, ok, type Result } from '../../lib/result';
import { MAX_SHIPS } from '../../rules/battleship/checkRules';
import { numberRepeats } from '../../rules/battleship/ships';
import type { Ship } from '../../rules/battleship/types';

export interface ShipType extends Ship {
  count: number;
}

/** The index of the type that takes a fleet over the limit. */
export function firstTypeTooMany(types: readonly ShipType[]): number {
  let total = 0;
  return types.findIndex(({ count }) => (total += count) > MAX_SHIPS);
}

/** One uniquely named ship for each that the types ask for, in their order. */
export function expandFleet(types: readonly ShipType[]): Result<Ship[]> {
  const total = sum(types.map(({ count }) => count));
  if (total > MAX_SHIPS)
    return fail('too-many-ships', `There are ${total} ships, and the most is ${MAX_SHIPS}.`);
  return ok(
    numberRepeats(types.flatMap(({ name, size, count }) => range(count).map(() => ({ name, size })))),
  );
}
