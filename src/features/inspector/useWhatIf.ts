import { useEffect, useState } from 'react';
import { useAddress } from '@/features/shared/routing/routing';
import { navigate } from '@/services/navigate';
import { selectWhatIf } from '@/store/game/selectors';
import { whatIfReset } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { playWithout } from './runLog';

interface WhatIfControls {
  /** What is ticked, which the board catches up with once `working` is false. */
  skipped: readonly number[];
  working: boolean;
  toggle(number: number): void;
  reset(): void;
}

export function useWhatIf(): WhatIfControls {
  const dispatch = useAppDispatch();
  const shown = useAppSelector(selectWhatIf);
  const { path, route } = useAddress();
  const [work, setWork] = useState<{ skipped: number[]; controller: AbortController } | null>(null);
  const skipped = (work ?? shown)?.skipped ?? [];

  // Other work, a reset and closing the inspector each end the work under way.
  useEffect(() => () => work?.controller.abort(), [work]);

  function reset(): void {
    setWork(null);
    if (shown) dispatch(whatIfReset());
  }

  function toggle(number: number): void {
    const next = skipped.includes(number)
      ? skipped.filter((other) => other !== number)
      : [...skipped, number];
    if (next.length === 0) return reset();
    // A review judges the game as it was played.
    if (route.query.review !== undefined) navigate(path);
    const controller = new AbortController();
    setWork({ skipped: next, controller });
    void dispatch(playWithout(next, controller.signal)).then(
      () => controller.signal.aborted || setWork(null),
    );
  }

  return { skipped, working: work !== null, toggle, reset };
}
