import type { CellLook } from '../../../components/Grid/Row';
import type { Odds } from '../../../engine/battleship/types';
import type { Cell } from '../../../lib/coordinates';
import { percent } from '../../../lib/percent';

export type Decorator = (cell: Cell, look: CellLook) => CellLook;

/**
 * Turns the unknown cells into a heat map. Odds that are `outdated` keep their tint until the next
 * arrive, which stops the map from flashing, but their figures are withheld.
 */
export function heatMapOf(odds: Odds | undefined, outdated = false): Decorator {
  if (!odds) return (_, look) => look;
  // Certain hits would wash out every other cell, so the scale stops below them.
  const hottest = odds.chances.reduce(
    (most, chance) => (chance < 1 && chance > most ? chance : most),
    Number.MIN_VALUE,
  );
  return (cell, look) => {
    if (look.state !== 'unknown' && !look.state.startsWith('ship')) return look;
    const chance = odds.chances[cell];
    const tinted = {
      ...look,
      heat: look.state === 'unknown' ? Math.min(1, chance / hottest) ** 1.5 : undefined,
    };
    if (outdated) return tinted;
    const figure = percent(chance);
    const state = `${look.state}, ${figure}${odds.exact ? '' : ' estimate'}`;
    return {
      ...tinted,
      state,
      text: chance > 0 ? figure.replace('%', '').replace(/^(<?)0\./, '$1.') : undefined,
    };
  };
}

export const withMark = (look: CellLook, className: string, words: string): CellLook => ({
  ...look,
  state: `${look.state}, ${words}`,
  className: `${look.className ?? ''} ${className}`,
});
