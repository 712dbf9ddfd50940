import type { Shade } from '@/components/Grid/PanTools';
import type { CellLook } from '@/components/Grid/Row';
import type { Odds, PricedOdds } from '@/engine/battleship/types';
import type { Cell } from '@/lib/coordinates';
import { isolated, percent } from '@/lib/words';
import type { Ship } from '@/rules/battleship/types';
import type { Mark } from '@/rules/battleship/view';
import marks from './marks.module.less';

/** A mark's words and class. `onHull` says that its ship is drawn under it. */
export function lookOfMark({ state, ship }: Mark, ships: readonly Ship[], onHull: boolean): CellLook {
  const className = state === 'sunk' && !onHull ? marks.sunkUnseen : marks[state];
  if (ship === undefined) return { state, className };
  return { state: `${state}${state === 'hit' ? ',' : ''} ${isolated(ships[ship].name)}`, className };
}

export const SHADES: Record<Mark['state'], Shade | null> = {
  unknown: null,
  water: 'spent',
  miss: 'spent',
  ship: 'solid',
  hit: 'alarm',
  sunk: 'alarm',
};

/** Adds to a cell's look: a highlight, a target, odds. */
export type Decorator = (cell: Cell, look: CellLook, mark: Mark) => CellLook;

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
  return (cell, look, mark) => {
    if (mark.state !== 'unknown' && mark.state !== 'ship') return look;
    const chance = odds.chances[cell];
    const tinted = {
      ...look,
      heat: mark.state === 'unknown' ? Math.min(1, chance / hottest) ** 1.5 : undefined,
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

/** Puts each cell's cost in place of its chance. The cheapest shots are the hottest. */
export function withCosts(heatMap: Decorator, priced: PricedOdds | undefined): Decorator {
  if (!priced) return heatMap;
  return (cell, look, mark) => {
    const heated = heatMap(cell, look, mark);
    const cost = priced.costs[cell];
    if (cost === null || heated === look) return heated;
    return {
      ...heated,
      state: `${heated.state}, costs ${priced.rough ? 'roughly ' : ''}${cost.toFixed(2)}`,
      heat: heated.heat === undefined ? undefined : (1 - cost) ** 6,
      text: cost < 0.005 ? '0' : cost > 0.995 ? '1' : cost.toFixed(2).slice(1),
    };
  };
}
