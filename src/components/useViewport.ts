import { useCallback, useSyncExternalStore } from 'react';

// The same queries are in styles/tokens.less.
const QUERIES = {
  wide: '(min-width: 900px) and (min-height: 600px)',
  tall: '(min-height: 700px)',
  upright: '(max-width: 599px) and (orientation: portrait)',
  sideways: '(min-width: 520px) and (max-height: 599px) and (orientation: landscape)',
  largeText: '(max-width: 18em)',
};

/** For the few places where a screen's parts, and not only their styles, depend on the window. */
export function useViewport(shape: keyof typeof QUERIES): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(QUERIES[shape]);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [shape],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(QUERIES[shape]).matches);
}
