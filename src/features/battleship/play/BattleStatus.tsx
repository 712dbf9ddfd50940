import { useEffect, useState, type ReactNode } from 'react';
import { Status } from '@/components/Status';
import { useSay } from '@/components/Words';
import type { Advice } from '@/engine/battleship/types';
import { useRefusal } from '@/features/shared/page/Page';
import type { Shot } from '@/rules/battleship/types';
import { PACE_MS, selectComputerToMove } from '@/store/battleship/computer';
import { selectHint, selectIsHintFresh } from '@/store/battleship/hint';
import { selectShots } from '@/store/battleship/shots';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { selectPace } from '@/store/settings';
import type { RootState } from '@/store/types';
import { sentences } from '@/words/words';
import { hintText, selectStatusFacts, statusText } from './statusText';

const SECOND = 1000;

/** The history that the computer is counting down to add to. Each of its turns has a new one. */
const selectCountedHistory = (state: RootState): readonly Shot[] | null =>
  selectPace(state) === 'countdown' && selectComputerToMove(state) !== null ? selectShots(state) : null;

/** Seconds until the computer fires. They are only for show, so they stay out of the action log. */
function useCountdown(): number | null {
  const history = useAppSelector(selectCountedHistory);
  const [tick, setTick] = useState({ history, seconds: 0 });

  useEffect(() => {
    if (!history) return;
    let seconds = 0;
    const timer = setInterval(() => setTick({ history, seconds: ++seconds }), SECOND);
    return () => clearInterval(timer);
  }, [history]);

  return history && Math.max(1, PACE_MS.countdown / SECOND - (tick.history === history ? tick.seconds : 0));
}

/** A hint is spoken once, on the turn that it was asked for. A heat map left on then leaves the status alone. */
const selectFreshHint = (state: RootState): Advice | null =>
  selectIsHintFresh(state) ? selectHint(state) : null;

const TONES = { won: 'success', lost: 'danger', hit: 'success', loss: 'danger' } as const;

export function BattleStatus(): ReactNode {
  const say = useSay();
  const facts = useAppSelector(selectStatusFacts);
  const advice = useAppSelector(selectFreshHint);
  const rewound = useAppSelector(selectIsRewound);
  const seconds = useCountdown();
  const refusal = useRefusal();

  const { rules, solo } = facts.view;
  const { headline, detail, waiting, spoken, result, news } = statusText(say, facts);
  const turn =
    waiting && seconds !== null && !rewound ? say('duel.countdown', { turn: waiting, seconds }) : waiting;
  const hint = advice && hintText(say, rules, advice);
  const mood = result ?? news;
  return (
    <Status
      headline={headline}
      detail={sentences(detail, turn)}
      spoken={spoken}
      tone={mood && TONES[mood]}
      final={result !== undefined}
      refusal={refusal}
      // A duel on a phone has no spare line for a hint, and a hint says whose turn it is anyway.
      {...(hint && (solo ? { note: hint } : { headline: hint, tone: undefined }))}
    />
  );
}
