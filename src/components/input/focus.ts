// A key often removes the control that took it. Components offer themselves as places to go on from, and when React
// has put up the next screen the best of them takes the focus.
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';

/** Best first: the only thing left to press, a board in play, the scrubber, any other board. */
const LANDINGS = ['nextStep', 'boardInPlay', 'timeline', 'board'] as const;

type Landing = (typeof LANDINGS)[number];

const offers = new Set<{ landing: Landing; focus: () => void }>();

/** Where the last key was pressed, unless a pointer has been used since. */
let keyTarget: Element | null = null;

function land(): void {
  const best = LANDINGS.flatMap((landing) => [...offers].filter((offer) => offer.landing === landing)).at(0);
  if (!keyTarget || !best) return;
  const isLost = !keyTarget.isConnected && document.activeElement === document.body;
  const isOnSpentBoard = best.landing === 'nextStep' && document.activeElement?.matches('[role="gridcell"]');
  if (isLost || isOnSpentBoard) best.focus();
}

/** Waits for the rest of the commit, in which a better place may yet appear. */
export const recoverFocus = (): void => queueMicrotask(land);

export function useLanding(landing: Landing | null, focus: () => void): void {
  const takeFocus = useEffectEvent(focus);
  useLayoutEffect(() => {
    if (!landing) return;
    const offer = { landing, focus: () => takeFocus() };
    offers.add(offer);
    recoverFocus();
    return () => void offers.delete(offer);
  }, [landing]);
}

/** For the root of the app. */
export function useKeptFocus(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // Keys that fall on the body while the next screen loads do not end the wait for it.
    const note = ({ target }: Event): unknown => target === document.body || (keyTarget = target as Element);
    document.addEventListener('keydown', note, options);
    document.addEventListener('pointerdown', () => (keyTarget = null), options);
    return () => {
      listening.abort();
      keyTarget = null;
    };
  }, []);
}

/** A `ref` for news that may appear out of sight. */
export const bringIntoView = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });
