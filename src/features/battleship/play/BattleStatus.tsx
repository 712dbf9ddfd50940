import { useEffect, useState, type ReactNode } from 'react';
import { shallowEqual } from 'react-redux';
import { Status } from '@/components/Status';
import { useRefusal } from '@/features/shared/page/Page';
import { PACE_MS, selectComputerToMove } from '@/store/battleship/computer';
import { selectShots } from '@/store/battleship/shots';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { selectPace } from '@/store/settings';
import type { RootState } from '@/store/types';
import { ledBySinking, type GameStatus } from './sinkingStatus';
import { selectDuelStatus, selectHintSentence, selectSoloStatus } from './statusText';

const TONES = { won: 'success', lost: 'danger' } as const;

function BattleStatus({ result, ...text }: GameStatus & { note?: string | null }): ReactNode {
  const refusal = useRefusal();
  return <Status {...text} tone={result && TONES[result]} final={result !== undefined} refusal={refusal} />;
}

export function SoloStatus(): ReactNode {
  const status = useAppSelector((state) => ledBySinking(selectSoloStatus(state), state), shallowEqual);
  return <BattleStatus {...status} note={useAppSelector(selectHintSentence)} />;
}

const SECOND = 1000;

const selectIsCountingDown = (state: RootState): boolean =>
  selectPace(state) === 'countdown' && selectComputerToMove(state) !== null;

/** Seconds until the computer fires. They are only for show, so they stay out of the action log. */
function useCountdown(): number | null {
  const counting = useAppSelector(selectIsCountingDown);
  const history = useAppSelector(selectShots);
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
  const status = useAppSelector((state) => ledBySinking(selectDuelStatus(state), state), shallowEqual);
  const hint = useAppSelector(selectHintSentence);
  const rewound = useAppSelector(selectIsRewound);
  const countdown = useCountdown();
  // A phone has no spare line for a hint, and a hint says whose turn it is anyway.
  if (hint) return <BattleStatus {...status} lead={undefined} headline={hint} />;
  const turnLine = status.lead ? 'detail' : 'headline';
  const counted = countdown !== null && !rewound && { [turnLine]: `${status[turnLine]}: ${countdown}…` };
  return <BattleStatus {...status} {...counted} />;
}
