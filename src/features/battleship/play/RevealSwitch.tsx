import type { ReactNode } from 'react';
import { Switch } from '../../../components/Switch';
import { selectIsOver } from '../../../store/battleship/gameSelectors';
import { selectShowsHiddenShips } from '../../../store/battleship/viewSelectors';
import { revealSwitched } from '../../../store/game/replay';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';

export function RevealSwitch(): ReactNode {
  const dispatch = useAppDispatch();
  const over = useAppSelector(selectIsOver);
  const shown = useAppSelector(selectShowsHiddenShips);
  return (
    over && (
      <Switch label="Show ships" checked={shown} onChange={(checked) => dispatch(revealSwitched(checked))} />
    )
  );
}
