import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { CommandLine } from '../../../components/CommandLine';
import { useViewport } from '../../../components/useViewport';
import { fireAtTargets, typeTargets } from '../../../store/battleship/aimThunks';
import { selectBoard, selectIsOver, selectSeatToMove } from '../../../store/battleship/gameSelectors';
import { devicePassed } from '../../../store/battleship/viewer';
import { selectViewer, selectVolleySize } from '../../../store/battleship/viewSelectors';
import { selectIsRewound } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { BackToLive } from '../../shared/timeline/BackToLive';
import { HintButton } from './HintButton';
import { ResultActions } from './ResultActions';

function FireControls(): ReactNode {
  const dispatch = useAppDispatch();
  const { salvo } = useAppSelector(selectBoard).rules;
  const marked = useAppSelector((state) => state.aim.targets.length);
  const size = useAppSelector(selectVolleySize);
  const wide = useViewport('wide');
  return (
    <>
      <CommandLine
        label="Type a target"
        placeholder={wide ? 'Type a target, like B7' : 'Type B7'}
        onEnter={(line) => dispatch(typeTargets(line))}
      />
      <HintButton />
      {salvo && (
        <Button variant={marked === size ? 'primary' : 'soft'} onClick={() => dispatch(fireAtTargets())}>
          Fire {marked}/{size}
        </Button>
      )}
    </>
  );
}

/** What the player can do next: fire, pass the device, come back from the past, or go on after the end. */
export function BattleActions(): ReactNode {
  const dispatch = useAppDispatch();
  const { mode } = useAppSelector(selectBoard);
  const over = useAppSelector(selectIsOver);
  const rewound = useAppSelector(selectIsRewound);
  const ownTurn = useAppSelector(selectSeatToMove) === useAppSelector(selectViewer);

  if (over) return <ResultActions />;
  if (rewound) return <BackToLive />;
  if (mode !== 'hotseat' || ownTurn) return <FireControls />;
  return (
    <Button variant="primary" data-next-step onClick={() => dispatch(devicePassed())}>
      Pass the device
    </Button>
  );
}
