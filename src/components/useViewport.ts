import { useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import type { Size } from '@/lib/coordinates';

/** How much of the window's width a drawer has taken from the screen beside it. */
let drawerWidth = 0;

const roomFor = (width: number): string => `(min-width: ${width + drawerWidth}px) and (min-height: 600px)`;

// The same queries are in styles/tokens.less, where a phone is whatever is not `@roomy`.
const QUERIES = {
  wide: () => roomFor(900),
  veryWide: () => roomFor(1100),
  tall: () => '(min-height: 700px)',
  phone: () => '(max-width: 599px), (max-height: 599px)',
  upright: () => '(max-width: 599px) and (orientation: portrait)',
  sideways: () => '(min-width: 520px) and (max-height: 599px) and (orientation: landscape)',
  largeText: () => '(max-width: 18em)',
};

type Shape = keyof typeof QUERIES;

const listeners = new Set<() => void>();
const lists = new Map<string, MediaQueryList>();

const is = (shape: Shape): boolean => lists.get(shape)!.matches;

function onChange(): void {
  document.documentElement.dataset.room = is('veryWide') ? 'wide very-wide' : is('wide') ? 'wide' : 'narrow';
  for (const listener of listeners) listener();
}

function watchQueries(): void {
  for (const list of lists.values()) list.removeEventListener('change', onChange);
  for (const [shape, query] of Object.entries(QUERIES)) lists.set(shape, matchMedia(query()));
  for (const list of lists.values()) list.addEventListener('change', onChange);
  onChange();
}

// Before the first render, so that no board is measured in the wrong layout.
watchQueries();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For the few places where a screen's parts, and not only their styles, depend on the room that it has. */
export const useViewport = (shape: Shape): boolean => useSyncExternalStore(subscribe, () => is(shape));

/** Lays the screen out in what a drawer of this width leaves, for as long as the caller is mounted. */
export function useRoomForDrawer(width: number): void {
  useLayoutEffect(() => {
    function take(pixels: number): void {
      drawerWidth = pixels;
      watchQueries();
    }
    take(width);
    return () => take(0);
  }, [width]);
}

/** An element's size in pixels, known before the first paint. Zero where there is no layout. */
export function useElementSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  // It runs again for each new size, since a render for one size may lead to another.
  useLayoutEffect(() => {
    const element = ref.current!;
    function measure(): void {
      const { clientWidth: width, clientHeight: height } = element;
      if (width !== size.width || height !== size.height) setSize({ width, height });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, size]);
  return size;
}
