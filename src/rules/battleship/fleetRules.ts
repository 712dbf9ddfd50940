import { MAX_SIDE } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { fail, ok, type Result } from '@/lib/result';
import type { EveryRule, Rules, Ship } from './types';

/** A fleet's lives: one for each ship cell. */
export const totalLives = (ships: readonly Ship[]): number => sum(ships.map((ship) => ship.size));

/** Makes the names unique: two ships called "boat" become "boat 1" and "boat 2". */
export function numberRepeats(ships: readonly Ship[]): Ship[] {
  const names = ships.map((ship) => ship.name.toLowerCase());
  const taken = new Set(names);
  return ships.map((ship, index) => {
    const name = names[index];
    if (names.indexOf(name) === names.lastIndexOf(name)) return ship;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return { ...ship, name: `${ship.name} ${number}` };
  });
}

/**
 * The same for two sets of rules exactly when they play alike, whatever their ships are called. It is stored with
 * a player's first try at a fleet, so a new rule must add nothing to it while that rule has its usual value.
 */
export function rulesKey({ width, height, touching, salvo, shootAgain, announce, ships }: Rules): string {
  const sizes = ships.map(({ size }) => size);
  const parts: EveryRule = { width, height, touching, salvo, shootAgain, announce, ships: sizes };
  return JSON.stringify(Object.values(parts));
}

export const MAX_SHIPS = 100;
export const MAX_SHIP_NAME_LENGTH = 60;

const isPositiveWhole = (value: number): boolean => Number.isInteger(value) && value > 0;

/** Checks the limits. Whether the whole fleet fits is for `randomLayout` to find out. */
export function checkRules(rules: Rules): Result<Rules> {
  const { width, height, ships } = rules;
  if (!isPositiveWhole(width) || !isPositiveWhole(height)) {
    return fail({ code: 'bad-board', why: 'sides', most: MAX_SIDE });
  }
  if (width > MAX_SIDE || height > MAX_SIDE) {
    return fail({ code: 'board-too-large', width, height, most: MAX_SIDE });
  }
  if (ships.length === 0) return fail({ code: 'no-ships' });
  if (ships.length > MAX_SHIPS) {
    return fail({ code: 'too-many-ships', count: ships.length, most: MAX_SHIPS });
  }
  if (rules.salvo && rules.shootAgain) {
    return fail({ code: 'bad-options' });
  }

  const names = new Set<string>();
  for (const { name, size } of ships) {
    if (name.trim() === '' || name.length > MAX_SHIP_NAME_LENGTH) {
      return fail({ code: 'bad-ship-name', why: 'length', most: MAX_SHIP_NAME_LENGTH });
    }
    if (names.has(name)) return fail({ code: 'bad-ship-name', why: 'repeated', ship: name });
    names.add(name);
    if (!isPositiveWhole(size)) {
      return fail({ code: 'bad-ship-size', ship: name });
    }
    if (size > Math.max(width, height)) {
      return fail({ code: 'ship-too-long', ship: name, size, width, height });
    }
  }
  return ok(rules);
}
