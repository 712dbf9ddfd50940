import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { selectOccasion } from '../../../store/battleship/gameSelectors';
import { hintAsked, hintDismissed } from '../../../store/battleship/hints';
import { selectAllowsHints, selectHintWanted } from '../../../store/battleship/hintSelectors';
import { selectCanFire } from '../../../store/battleship/viewSelectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';

/** Each press gives more: a good shot, then the heat map, then neither. */
export function HintButton(): ReactNode {
  const dispatch = useAppDispatch();
  const allowed = useAppSelector(selectAllowsHints);
  const canFire = useAppSelector(selectCanFire);
  const wanted = useAppSelector(selectHintWanted);
  const turn = useAppSelector((state) => selectOccasion(state).turn);
  if (!allowed) return null;
  if (wanted === 'map') return <Button onClick={() => dispatch(hintDismissed())}>Hide odds</Button>;
  return (
    <Button
      aria-disabled={!canFire}
      onClick={() => canFire && dispatch(hintAsked({ wanted: wanted ? 'map' : 'shot', turn }))}
    >
      {wanted ? 'Heat map' : 'Hint'}
    </Button>
  );
}
