import type { ReactNode } from 'react';
import { FleetList } from '@/features/battleship/board/FleetList';
import type { Position } from '@/rules/battleship/types';

/** The ships that a shot could still find, with their sizes. */
export function StillAfloat({
  position: { rules, reports },
  named,
}: {
  position: Position;
  named?: boolean;
}): ReactNode {
  const sunk = new Set(reports.filter(({ outcome }) => outcome === 'sunk').map(({ ship }) => ship));
  return (
    <FleetList
      label="Still afloat"
      ships={rules.ships.filter((_, ship) => !sunk.has(ship))}
      named={named}
      sized
    />
  );
}
