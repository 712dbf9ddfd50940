import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../components/Button';
import { useKeys } from '../../../components/input/useKeys';
import { Scrubber } from '../../../components/Scrubber';
import type { TrackMark } from '../../../components/TrackMarks';
import { useViewport } from '../../../components/useViewport';
import { SPEEDS, type Speed } from '../../../formats/preferences';
import { navigate } from '../../../services/navigate';
import {
  playOrPause,
  scrubbed,
  scrubBy,
  scrubTo,
  selectIsAutoplaying,
  selectSpeed,
} from '../../../store/game/replay';
import { selectIsFinished, selectStep, selectStepCount } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { settingsChanged } from '../../../store/settings';
import { useAddress } from '../routing/routing';

const SPEED_NAMES: Record<Speed, string> = { slow: '½×', normal: '1×', fast: '3×', played: 'Real' };

interface Props {
  unit: 'shot' | 'move';
  marks: readonly TrackMark[];
}

/** The scrubber and its keys, for whichever game is in the store. */
export function Timeline({ unit, marks }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const total = useAppSelector(selectStepCount);
  const playing = useAppSelector(selectIsAutoplaying);
  const speed = useAppSelector(selectSpeed);
  const finished = useAppSelector(selectIsFinished);
  const wide = useViewport('wide');
  useKeys({
    [finished ? 'stepFinished' : 'step']: (key: string) => dispatch(scrubBy(key === 'ArrowLeft' ? -1 : 1)),
    jump: (key) => dispatch(scrubTo(key === 'Home' ? 0 : Infinity)),
    autoplay: () => dispatch(playOrPause()),
  });

  const speeds = SPEEDS.filter((other) => other !== 'played' || unit === 'move');
  const nextSpeed = speeds[(speeds.indexOf(speed) + 1) % speeds.length];
  return (
    <Scrubber
      {...{ step, total, unit, marks, playing }}
      foldable={!wide && !finished && step === total}
      speedName={SPEED_NAMES[speed]}
      onScrub={(target) => dispatch(scrubTo(target))}
      onPlayPause={() => dispatch(playOrPause())}
      onNextSpeed={() => dispatch(settingsChanged({ speed: nextSpeed }))}
    />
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
