import { useEffect, useState, type ReactNode } from 'react';
import { PACE_MS, selectComputerToMove } from '../../../store/battleship/computerListener';
import { selectDuelStatus } from '../../../store/battleship/duelStatus';
import { selectHintSentence } from '../../../store/battleship/hintSelectors';
import { selectIsRewound } from '../../../store/game/timeline';
import { useAppSelector } from '../../../store/hooks';
import type { RootState } from '../../../store/types';
import { BattleStatus } from './BattleStatus';

const SECOND = 1000;

const selectIsCountingDown = (state: RootState): boolean =>
  state.settings.pace === 'countdown' && selectComputerToMove(state) !== null;

/** Seconds until the computer fires. They are only for show, so they stay out of the action log. */
function useCountdown(): number | null {
  const counting = useAppSelector(selectIsCountingDown);
  const history = useAppSelector((state) => state.shots);
  const [tick, setTick] = useState({ history, seconds: 0 });

  useEffect(() => {
    if (!counting) return;
    let seconds = 0;
    const timer = setInterval(() => setTick({ history, seconds: ++seconds }), SECOND);
    return () => clearInterval(timer);
  }, [counting, history]);

  return counting
    ? Math.max(1, PACE_MS.countdown / SECOND - (tick.history === history ? tick.seconds : 0))
    : null;
}

export function DuelStatus(): ReactNode {
  const status = useAppSelector(selectDuelStatus);
  const rewound = useAppSelector(selectIsRewound);
  const countdown = useCountdown();
  // A phone has no spare line for a hint, and a hint says whose turn it is anyway.
  const headline = useAppSelector(selectHintSentence) ?? status.headline;
  return (
    <BattleStatus
      {...status}
      headline={countdown === null || rewound ? headline : `${headline}: ${countdown}…`}
    />
  );
}
