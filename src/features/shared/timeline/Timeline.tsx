import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import type { IconName } from '@/components/Icon';
import { useKeys } from '@/components/input/keys';
import { Scrubber, type TrackMark } from '@/components/Scrubber';
import { useViewport } from '@/components/useViewport';
import { useAddress } from '@/features/shared/routing/routing';
import { SPEEDS, type Speed } from '@/formats/preferences';
import { navigate } from '@/services/navigate';
import {
  playOrPause,
  scrubbed,
  scrubBy,
  scrubTo,
  selectIsAutoplaying,
  selectSpeed,
} from '@/store/game/replay';
import { selectIsFinished, selectStep, selectStepCount } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { settingsChanged } from '@/store/settings';
import styles from './ReplayButtons.module.less';

type StepUnit = 'shot' | 'move';

const SPEED_NAMES: Record<Speed, string> = { slow: '½×', normal: '1×', fast: '3×', played: 'Real' };

/** It selects yes or no and never the step, so most shots and scrubs leave it alone. */
const ReplayButtons = memo(function ReplayButtons({ unit }: { unit: StepUnit }): ReactNode {
  const dispatch = useAppDispatch();
  const atStart = useAppSelector((state) => selectStep(state) === 0);
  const atEnd = useAppSelector((state) => selectStep(state) === selectStepCount(state));
  const playing = useAppSelector(selectIsAutoplaying);
  const speed = useAppSelector(selectSpeed);

  const speeds = SPEEDS.filter((other) => other !== 'played' || unit === 'move');
  const nextSpeed = speeds[(speeds.indexOf(speed) + 1) % speeds.length];

  // Not `disabled`: a button that reaches the end would drop the keyboard's focus.
  const stepButton = (icon: IconName, label: string, steps: number): ReactNode => {
    const idle = steps < 0 ? atStart : atEnd;
    return (
      <IconButton
        repeats
        icon={icon}
        label={`${label} ${unit}`}
        aria-disabled={idle}
        onClick={() => idle || dispatch(scrubBy(steps))}
      />
    );
  };

  return (
    <div dir="ltr" className={styles.buttons}>
      {stepButton('first', 'First', -Infinity)}
      {stepButton('previous', 'Previous', -1)}
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Autoplay'}
        aria-disabled={atStart && atEnd}
        onClick={() => dispatch(playOrPause())}
      />
      {stepButton('next', 'Next', 1)}
      {stepButton('last', 'Last', Infinity)}
      <Button
        repeats
        variant="soft"
        className={styles.speed}
        aria-label={`Speed: ${SPEED_NAMES[speed]}`}
        title="Change the speed"
        onClick={() => dispatch(settingsChanged({ speed: nextSpeed }))}
      >
        {SPEED_NAMES[speed]}
      </Button>
    </div>
  );
});

interface Props {
  unit: StepUnit;
  marks: readonly TrackMark[];
}

/** The scrubber and its keys, for whichever game is in the store. */
export function Timeline({ unit, marks }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const total = useAppSelector(selectStepCount);
  const finished = useAppSelector(selectIsFinished);
  const wide = useViewport('wide');
  useKeys({
    [finished ? 'stepFinished' : 'step']: (key: string) => dispatch(scrubBy(key === 'ArrowLeft' ? -1 : 1)),
    jump: (key) => dispatch(scrubTo(key === 'Home' ? 0 : Infinity)),
    autoplay: () => dispatch(playOrPause()),
  });

  return (
    <Scrubber
      {...{ step, total, unit, marks }}
      foldable={!wide && !finished && step === total}
      onScrub={(target) => dispatch(scrubTo(target))}
    >
      <ReplayButtons unit={unit} />
    </Scrubber>
  );
}

export function BackToLive(): ReactNode {
  const dispatch = useAppDispatch();
  return (
    <Button variant="primary" onClick={() => dispatch(scrubbed(null))}>
      Back to live
    </Button>
  );
}

const LEAVE = 'Leave the review';

/** For the header of either game's review. */
export function LeaveReviewButton(): ReactNode {
  const { path } = useAddress();
  const onClick = (): void => navigate(path);
  return useViewport('wide') ? (
    <Button onClick={onClick}>{LEAVE}</Button>
  ) : (
    <IconButton icon="close" label={LEAVE} variant="quiet" onClick={onClick} />
  );
}
