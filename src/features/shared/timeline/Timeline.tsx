import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../components/Button';
import { Scrubber } from '../../../components/Scrubber';
import type { TrackMark } from '../../../components/TrackMarks';
import { useViewport } from '../../../components/useViewport';
import { SPEEDS, type Speed } from '../../../formats/preferences';
import { navigate } from '../../../services/navigate';
import { playOrPause, scrubbed, scrubTo, selectIsAutoplaying, selectSpeed } from '../../../store/game/replay';
import { selectStep, selectStepCount } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { settingsChanged } from '../../../store/settings';
import { useAddress } from '../routing/routing';
import { KeysDialog } from './KeysDialog';
import { useReplayKeys } from './useReplayKeys';

const SPEED_NAMES: Record<Speed, string> = { slow: '½×', normal: '1×', fast: '3×', played: 'Real' };

interface Props {
  unit: 'shot' | 'move';
  marks: readonly TrackMark[];
  /** The game's own keys, for the list that `?` opens: what each does, by its name. */
  keys: Record<string, string>;
  /** The keys work even while a phone's panel shows something else. */
  hidden?: boolean;
}

/** The scrubber and its keys, for whichever game is in the store. */
export function Timeline({ unit, marks, keys, hidden }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const step = useAppSelector(selectStep);
  const total = useAppSelector(selectStepCount);
  const playing = useAppSelector(selectIsAutoplaying);
  const speed = useAppSelector(selectSpeed);
  const [keysShown, setKeysShown] = useState(false);
  useReplayKeys(() => setKeysShown(true));

  const speeds = SPEEDS.filter((other) => other !== 'played' || unit === 'move');
  const nextSpeed = speeds[(speeds.indexOf(speed) + 1) % speeds.length];
  return (
    <>
      {!hidden && (
        <Scrubber
          {...{ step, total, unit, marks, playing }}
          speedName={SPEED_NAMES[speed]}
          onScrub={(target) => dispatch(scrubTo(target))}
          onPlayPause={() => dispatch(playOrPause())}
          onNextSpeed={() => dispatch(settingsChanged({ speed: nextSpeed }))}
        />
      )}
      {keysShown && <KeysDialog unit={unit} keys={keys} onClose={() => setKeysShown(false)} />}
    </>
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
