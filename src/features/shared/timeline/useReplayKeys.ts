import { useEffect, useEffectEvent } from 'react';
import { playOrPause, scrubBy, scrubTo } from '../../../store/game/replay';
import { useAppDispatch } from '../../../store/hooks';
import type { AppThunk } from '../../../store/types';

const COMMANDS: Record<string, AppThunk> = {
  ArrowLeft: scrubBy(-1),
  ArrowRight: scrubBy(1),
  Home: scrubTo(0),
  End: scrubTo(Infinity),
  ' ': playOrPause(),
};

const TAKES_EVERY_KEY = 'input:not([type="range"], [type="checkbox"]), textarea, select, dialog *';
const TAKES_SPACE = 'button, summary, [type="checkbox"]';

/** The replay's keys, wherever the focused element has no use for them. */
export function useReplayKeys(onHelp: () => void): void {
  const dispatch = useAppDispatch();

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const targetIs = (selector: string): boolean => target instanceof Element && target.matches(selector);
    if (defaultPrevented || altKey || ctrlKey || metaKey || targetIs(TAKES_EVERY_KEY)) return;
    if (key === '?') return onHelp();
    if (!(key in COMMANDS) || (key === ' ' && targetIs(TAKES_SPACE))) return;
    event.preventDefault();
    dispatch(COMMANDS[key]);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
