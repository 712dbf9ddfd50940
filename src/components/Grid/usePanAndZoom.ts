import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';

/** A mouse that moves further than this while pressed is panning, not clicking. */
const DRAG_THRESHOLD = 8;
const WHEEL_ZOOM_RATE = 0.004;

const spanOf = ([a, b]: TouchList): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Adds to the browser's own scrolling: drag with a mouse to pan, and pinch or Ctrl+wheel to zoom. */
export function usePanAndZoom(
  viewport: RefObject<HTMLDivElement | null>,
  cell: number,
  onZoom: (factor: number) => void,
): void {
  const zoom = useEffectEvent(onZoom);

  useEffect(() => {
    const element = viewport.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    let press: { x: number; y: number; left: number; top: number } | null = null;
    let dragged = false;
    let span = 0;

    // On the document, so that the grid's own handler has had its chance to claim the press.
    document.addEventListener(
      'pointerdown',
      (event) => {
        dragged = false;
        const grabs = event.pointerType === 'mouse' && event.button === 0 && !event.defaultPrevented;
        const onCell = element.contains(event.target as Node) && event.target !== element;
        press =
          grabs && onCell
            ? { x: event.clientX, y: event.clientY, left: element.scrollLeft, top: element.scrollTop }
            : null;
      },
      { signal },
    );

    document.addEventListener(
      'pointermove',
      ({ buttons, clientX, clientY }) => {
        if (!press || buttons !== 1) return;
        dragged ||= Math.hypot(clientX - press.x, clientY - press.y) > DRAG_THRESHOLD;
        if (dragged) element.scrollTo(press.left + press.x - clientX, press.top + press.y - clientY);
      },
      { signal },
    );

    element.addEventListener(
      'click',
      (event) => {
        if (dragged) event.stopPropagation();
        dragged = false;
      },
      { signal, capture: true },
    );

    element.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        zoom(Math.exp(-event.deltaY * WHEEL_ZOOM_RATE));
      },
      { signal, passive: false },
    );

    element.addEventListener('touchstart', () => (span = 0), { signal, passive: true });
    element.addEventListener(
      'touchmove',
      ({ touches }) => {
        if (touches.length !== 2) return;
        if (span > 0) zoom(spanOf(touches) / span);
        span = spanOf(touches);
      },
      { signal, passive: true },
    );

    return () => listening.abort();
  }, [viewport]);

  useKeptCentre(viewport, cell);
}

/** Zooming keeps the middle of the view where it is. */
function useKeptCentre(viewport: RefObject<HTMLDivElement | null>, cell: number): void {
  const before = useRef(cell);
  useLayoutEffect(() => {
    const element = viewport.current;
    const scale = cell / before.current;
    before.current = cell;
    if (!element || scale === 1) return;
    const kept = (scroll: number, extent: number): number =>
      scroll === 0 ? 0 : (scroll + extent / 2) * scale - extent / 2;
    element.scrollTo(
      kept(element.scrollLeft, element.clientWidth),
      kept(element.scrollTop, element.clientHeight),
    );
  }, [viewport, cell]);
}
