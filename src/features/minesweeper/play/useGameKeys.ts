import { useEffect, useEffectEvent } from 'react';
import { useAppDispatch } from '../../../store/hooks';
import { askForCell } from '../../../store/minesweeper/hints';
import { playAgain } from '../../../store/minesweeper/start';

/** A new game gets a new screen. Whoever asked for it by key wants the focus on its board. */
let startedByKey = false;

/** The keys that work anywhere on the screen. */
export function useGameKeys(): void {
  const dispatch = useAppDispatch();

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    if (altKey || ctrlKey || metaKey || repeat || (target instanceof Element && target.closest('dialog')))
      return;
    if (key.toLowerCase() === 'h') dispatch(askForCell());
    if (key.toLowerCase() === 'n' || key === 'F2') {
      startedByKey = true;
      dispatch(playAgain());
    }
  });

  useEffect(() => {
    if (startedByKey) document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus();
    startedByKey = false;
    const listener = (event: KeyboardEvent): void => handleKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
