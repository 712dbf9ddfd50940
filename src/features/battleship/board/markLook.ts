import type { Shade } from '../../../components/Grid/Overview';
import type { CellLook } from '../../../components/Grid/Row';
import { isolated } from '../../../lib/words';
import type { Mark } from '../../../rules/battleship/marks';
import type { Ship } from '../../../rules/battleship/types';
import marks from './marks.module.less';

/** A mark's words and class. `onHull` says that its ship is drawn under it. */
export function lookOfMark({ state, ship }: Mark, ships: readonly Ship[], onHull: boolean): CellLook {
  const className = state === 'sunk' && !onHull ? marks.sinking : marks[state];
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
