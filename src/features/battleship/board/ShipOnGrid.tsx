import type { ReactNode } from 'react';
import { Hull, type HullLook } from '../../../components/Hull';
import { footprintOf } from '../../../rules/battleship/placement';
import type { Placement, Ship } from '../../../rules/battleship/types';

export function ShipOnGrid({
  ship,
  placement,
  look,
}: {
  ship: Ship;
  placement: Placement;
  look: HullLook;
}): ReactNode {
  const { column, row } = footprintOf(ship.size, placement);
  return (
    <Hull length={ship.size} look={look} upright={placement.direction === 'v'} column={column} row={row} />
  );
}
