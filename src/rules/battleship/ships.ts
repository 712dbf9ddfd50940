import { sum } from '../../lib/lists';
import type { Ship } from './types';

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
