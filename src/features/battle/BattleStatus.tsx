import { useEffect, useState, type ReactNode } from 'react';
import { Status } from '../../components/Status';
import { PACE_MS, selectComputerToMove } from '../../store/battleship/computerListener';
import { selectHintSentence } from '../../store/battleship/hintSelectors';
import { selectStatus } from '../../store/battleship/statusSelectors';
import { useAppSelector } from '../../store/hooks';
import { selectIsRewound } from '../../store/replay/timelineSelectors';
import type { RootState } from '../../store/types';

const SECOND = 1000;
const TONES = { won: 'success', lost: 'danger' } as const;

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

export function BattleStatus(): ReactNode {
  const { headline, result, ...text } = useAppSelector(selectStatus);
  const refusal = useAppSelector((state) => state.aim.refusal);
  const rewound = useAppSelector(selectIsRewound);
  const hint = useAppSelector(selectHintSentence);
  const countdown = useCountdown();
  // A phone has no spare line for a hint in a duel, and a hint says whose turn it is anyway.
  const solo = useAppSelector((state) => state.board.mode === 'solo');
  const said = (!solo && hint) || headline;
  return (
    <Status
      {...text}
      note={solo ? hint : null}
      headline={countdown === null || rewound ? said : `${said}: ${countdown}…`}
      tone={result && TONES[result]}
      final={result !== undefined}
      refusal={refusal}
    />
  );
}
