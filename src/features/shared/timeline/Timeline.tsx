import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/keys';
import { Scrubber, type StepUnit, type TrackMark } from '@/components/Scrubber';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { useAddress } from '@/features/shared/routing/routing';
import { SPEEDS } from '@/formats/preferences';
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

/** It selects yes or no and never the step, so most shots and scrubs leave it alone. */
const ReplayButtons = memo(function ReplayButtons({ unit }: { unit: StepUnit }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const atStart = useAppSelector((state) => selectStep(state) === 0);
  const atEnd = useAppSelector((state) => selectStep(state) === selectStepCount(state));
  const playing = useAppSelector(selectIsAutoplaying);
  const speed = useAppSelector(selectSpeed);

  const speedName = say(`timeline.speed.${speed}`);
  const speeds = SPEEDS.filter((other) => other !== 'played' || unit === 'move');
  const nextSpeed = speeds[(speeds.indexOf(speed) + 1) % speeds.length];

  // Not `disabled`: a button that reaches the end would drop the keyboard's focus.
  const stepButton = (to: 'first' | 'previous' | 'next' | 'last', steps: number): ReactNode => {
    const idle = steps < 0 ? atStart : atEnd;
    return (
      <IconButton
        repeats
        icon={to}
        label={say(`timeline.${to}.${unit}`)}
        aria-disabled={idle}
        onClick={() => idle || dispatch(scrubBy(steps))}
      />
    );
  };

  return (
    <div dir="ltr" className={styles.buttons}>
      {stepButton('first', -Infinity)}
      {stepButton('previous', -1)}
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? say('timeline.pause') : say('timeline.autoplay')}
        aria-disabled={atStart && atEnd}
        onClick={() => dispatch(playOrPause())}
      />
      {stepButton('next', 1)}
      {stepButton('last', Infinity)}
      <Button
        repeats
        variant="soft"
        className={styles.speed}
        aria-label={say('timeline.speed', { speed: speedName })}
        title={say('timeline.changeSpeed')}
        onClick={() => dispatch(settingsChanged({ speed: nextSpeed }))}
      >
        {speedName}
      </Button>
    </div>
  );
});

interface Props {
  unit: StepUnit;
  marks: readonly TrackMark[];
  /** Something else matters more here, so on a phone the buttons wait behind one, as they do in live play. */
  folded?: boolean;
}

/** The scrubber and its keys, for whichever game is in the store. */
export function Timeline({ unit, marks, folded }: Props): ReactNode {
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
      foldable={!wide && (folded ?? (!finished && step === total))}
      onScrub={(target) => dispatch(scrubTo(target))}
    >
      <ReplayButtons unit={unit} />
    </Scrubber>
  );
}

export function BackToLive(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  return (
    <Button variant="primary" onClick={() => dispatch(scrubbed(null))}>
      {say('timeline.backToLive')}
    </Button>
  );
}

/** For the header of either game's review. */
export function LeaveReviewButton(): ReactNode {
  const say = useSay();
  const { path } = useAddress();
  const onClick = (): void => navigate(path);
  return useViewport('wide') ? (
    <Button onClick={onClick}>{say('timeline.leaveReview')}</Button>
  ) : (
    <IconButton icon="close" label={say('timeline.leaveReview')} variant="quiet" onClick={onClick} />
  );
}
