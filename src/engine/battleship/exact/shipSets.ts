import { range } from '../../../lib/lists';
import type { Squadron } from '../evidence/puzzle';

export const MAX_CLUSTER = 4;

const BINOMIALS = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

/** Some of a fleet's ships. Twins are alike, so a set says only how many it has of each squadron. */
export interface ShipSet {
  /** Below 2 ** MAX_CLUSTER. */
  id: number;
  /** One entry a ship: its squadron's place in the fleet, the set of it alone, and the set without it. */
  members: { squadron: number; alone: number; without: number }[];
  /** The same, one entry a squadron, with how many of its ships the set has. */
  squadrons: { squadron: number; ships: number; without: number }[];
  /** The squadrons with a ship that is not in the set. */
  outsiders: number[];
  /** The ways to pick the set when twins are told apart. */
  choices: number;
}

function listSets(counts: readonly number[]): ShipSet[] {
  // An id has a digit for each squadron, so every set comes after its subsets.
  const units = range(counts.length + 1).map((end) =>
    counts.slice(0, end).reduce((unit, count) => unit * (count + 1), 1),
  );
  return range(units[counts.length]).map((id) => {
    const held = counts.map((count, squadron) => Math.floor(id / units[squadron]) % (count + 1));
    const squadrons = held
      .map((ships, squadron) => ({ squadron, ships, without: id - units[squadron] }))
      .filter(({ ships }) => ships > 0);
    const members = squadrons.flatMap(({ squadron, ships, without }) =>
      range(ships).map(() => ({ squadron, alone: units[squadron], without })),
    );
    const outsiders = range(counts.length).filter((squadron) => held[squadron] < counts[squadron]);
    const choices = held.reduce((all, ships, squadron) => all * BINOMIALS[counts[squadron]][ships], 1);
    return { id, members, squadrons, outsiders, choices };
  });
}

const setsByShape = new Map<number, ShipSet[]>();

/** Every set of the fleet's ships by its id, from none to all. */
export function setsOf(fleet: readonly Squadron[]): ShipSet[] {
  const shape = fleet.reduce((digits, { count }) => digits * (MAX_CLUSTER + 1) + count, 0);
  const sets = setsByShape.get(shape) ?? listSets(fleet.map(({ count }) => count));
  setsByShape.set(shape, sets);
  return sets;
}
