import { useEffect, useState, type ReactNode } from 'react';
import { durationText } from '@/lib/dates';
import { clockStart, elapsed, timeAt } from '@/rules/minesweeper/standing';
import { selectIsRewound, selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppSelector } from '@/store/hooks';
import { selectIsFieldOver } from '@/store/minesweeper/minefield';

const SECOND = 1000;

/** The time, renewed on each whole second from `start`. Ticks stay out of the store, and are never counted. */
function useNow(start: number | null): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (start === null) return;
    let timer: ReturnType<typeof setTimeout>;
    function tick(): void {
      clearTimeout(timer);
      setNow(Date.now());
      timer = setTimeout(tick, SECOND - ((Date.now() - start!) % SECOND));
    }
    tick();
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [start]);
  return now;
}

export function Clock(): ReactNode {
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const rewound = useAppSelector(selectIsRewound);
  const over = useAppSelector(selectIsFieldOver);
  const now = useNow(over ? null : clockStart(field));
  const milliseconds = rewound || over ? timeAt(field, step) : Math.max(timeAt(field), elapsed(field, now));
  return (
    <span role="timer" aria-label="Clock">
      {durationText(milliseconds, 0)}
    </span>
  );
}
