import type { ReactNode } from 'react';
import { counted } from '../../../lib/words';
import { totalLives } from '../../../rules/battleship/ships';
import { hitsBy, livesOf } from '../../../rules/battleship/standing';
import type { Seat } from '../../../rules/battleship/types';
import { selectView, selectViewer } from '../../../store/battleship/viewSelectors';
import { selectStep } from '../../../store/game/timeline';
import { useAppSelector } from '../../../store/hooks';
import { FleetList } from '../board/FleetList';

// One side's standing at the step on screen.

export function FleetStatus({ seat, named }: { seat: Seat; named?: boolean }): ReactNode {
  const { rules, waters } = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  const own = useAppSelector(selectViewer) === seat;
  const isSunk = (ship: number): boolean => waters[seat].sunkAt[ship] <= step;
  return (
    <FleetList label={own ? 'Your ships' : 'Enemy ships'} ships={rules.ships} isSunk={isSunk} named={named} />
  );
}

export function LivesAndHits({ seat, brief }: { seat: Seat; brief?: boolean }): ReactNode {
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  const lives = livesOf(view, seat, step);
  const hits = hitsBy(view, seat, step);
  return (
    <span>
      {brief
        ? counted(lives, 'life', 'lives')
        : `${lives} of ${counted(totalLives(view.rules.ships), 'life', 'lives')}`}
      {!view.solo && <data value={hits}> · {counted(hits, 'hit')}</data>}
    </span>
  );
}
