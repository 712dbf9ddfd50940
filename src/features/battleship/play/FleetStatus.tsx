import type { ReactNode } from 'react';
import { Switch } from '../../../components/Switch';
import { counted } from '../../../lib/words';
import { totalLives } from '../../../rules/battleship/fleetRules';
import { hitsBy, livesOf } from '../../../rules/battleship/standing';
import type { Seat } from '../../../rules/battleship/types';
import { selectIsBattleOver } from '../../../store/battleship/selectors';
import { selectShowsHiddenShips, selectView, selectViewer } from '../../../store/battleship/view';
import { revealSwitched } from '../../../store/game/replay';
import { selectStep } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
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

export function RevealSwitch(): ReactNode {
  const dispatch = useAppDispatch();
  const over = useAppSelector(selectIsBattleOver);
  const shown = useAppSelector(selectShowsHiddenShips);
  return (
    over && (
      <Switch label="Show ships" checked={shown} onChange={(checked) => dispatch(revealSwitched(checked))} />
    )
  );
}
