import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { CommandLine } from '@/components/CommandLine';
import { PASS_ON, useKeys } from '@/components/input/keys';
import { useSay } from '@/components/Words';
import { BackToLive } from '@/features/shared/timeline/Timeline';
import { fireAtTargets, selectTargets, typeTargets } from '@/store/battleship/aim';
import { selectBoard, selectMode } from '@/store/battleship/board';
import { askForHint, hintDismissed, selectAllowsHints, selectHintWanted } from '@/store/battleship/hint';
import { selectIsBattleOver, selectSeatToMove } from '@/store/battleship/selectors';
import { devicePassed, selectCanFire, selectViewer, selectVolleySize } from '@/store/battleship/viewer';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { RootState } from '@/store/types';

/** Each press gives more: a good shot, then the heat map, then neither. */
function HintButton(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const allowed = useAppSelector(selectAllowsHints);
  const canFire = useAppSelector(selectCanFire);
  const wanted = useAppSelector(selectHintWanted);
  if (!allowed) return null;
  if (wanted === 'map')
    return <Button onClick={() => dispatch(hintDismissed())}>{say('battle.hideOdds')}</Button>;
  return (
    <Button aria-disabled={!canFire} onClick={() => dispatch(askForHint())}>
      {wanted ? say('battle.heatMap') : say('battle.hint')}
    </Button>
  );
}

/** Whether the controls for firing are up. They stay through the enemy's turn, unless the device must be passed. */
export const selectIsFiring = (state: RootState): boolean =>
  !selectIsBattleOver(state) &&
  !selectIsRewound(state) &&
  (selectMode(state) !== 'hotseat' || selectSeatToMove(state) === selectViewer(state));

export function TargetLine({ asked }: { asked?: boolean }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  return (
    <CommandLine
      label={say('battle.typeTarget')}
      placeholder={say('battle.typeTargetExample')}
      asked={asked}
      onEnter={(line) => dispatch(typeTargets(line, say.columns))}
    />
  );
}

function FireControls(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { salvo } = useAppSelector(selectBoard).options;
  const marked = useAppSelector((state) => selectTargets(state).length);
  const size = useAppSelector(selectVolleySize);
  // Until the volley is full, F begins the name of a cell.
  useKeys({ volley: salvo && (marked === size ? () => dispatch(fireAtTargets()) : PASS_ON) });
  return (
    <>
      <HintButton />
      {salvo && (
        <Button variant={marked === size ? 'primary' : 'soft'} onClick={() => dispatch(fireAtTargets())}>
          {say('battle.fire', { marked, size })}
        </Button>
      )}
    </>
  );
}

/** What the player can do next: fire, pass the device, or come back from the past. A finished game has its result card. */
export function BattleActions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const over = useAppSelector(selectIsBattleOver);
  const rewound = useAppSelector(selectIsRewound);
  const firing = useAppSelector(selectIsFiring);

  if (firing) return <FireControls />;
  if (over) return null;
  if (rewound) return <BackToLive />;
  return (
    <Button variant="primary" nextStep onClick={() => dispatch(devicePassed())}>
      {say('handOver.title')}
    </Button>
  );
}
