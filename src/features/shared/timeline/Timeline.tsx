import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { useKeys } from '@/components/input/useKeys';
import { Scrubber } from '@/components/Scrubber';
import type { TrackMark } from '@/components/TrackMarks';
import { useViewport } from '@/components/useViewport';
import { useAddress } from '@/features/shared/routing/routing';
import { navigate } from '@/services/navigate';
import { playOrPause, scrubbed, scrubBy, scrubTo } from '@/store/game/replay';
import { selectIsFinished, selectStep, selectStepCount } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { ReplayButtons, type StepUnit } from './ReplayButtons';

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
