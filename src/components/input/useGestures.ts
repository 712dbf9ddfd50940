import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Cell } from '@/lib/coordinates';
import {
  beginStroke,
  distance,
  HOLD_MS,
  type Gesture,
  type Point,
  type Sample,
  type Stroke,
  type Surface,
} from './recogniser';

interface GestureTarget {
  /** In pixels. */
  cellSize: number;
  cellUnder(event: MouseEvent): Cell | null;
  surfaceAt(cell: Cell | null): Surface;
  /** Stops the board if it is gliding, and gives whether it was. */
  halt(): boolean;
  /** `again` tells the second half of a double tap, and a chord whose right button has already marked. */
  onGesture(gesture: Gesture, again: boolean, isMouse: boolean): void;
}

/** From one tap's release to the next one's press. Nobody reads a cell and answers it faster. */
export const DOUBLE_TAP_MS = 350;
/** How far apart the halves of a double tap may land, in pixels. A hand that stops a glide takes no aim. */
const DOUBLE_TAP_REACH = { aimed: 20, stopping: 48 };
/** A click or a context menu this soon after a release is the browser's own account of the same stroke. */
const AFTERMATH_MS = 500;
/** The page is still gliding if it scrolled this recently. */
const GLIDE_MS = 100;
/** A touch within this many pixels of a control was probably meant for it. */
const NEAR_MISS = 8;
const CONTROL = 'button, a, label, summary, input, select, textarea, [data-control]';

/** The reach stops short of half a cell, so that a cell's centre works even with a control against its edge. */
function justMissesControl({ x, y }: Point, cellSize: number): boolean {
  const reach = Math.min(NEAR_MISS, cellSize / 2 - 1);
  const steps = [-reach, 0, reach];
  return steps.some((across) =>
    steps.some((down) => document.elementFromPoint(x + across, y + down)?.closest(CONTROL)),
  );
}

/** A tap that a second one may follow. */
interface FirstTap {
  at: Sample;
  endedAt: number;
  /** `null` if it only stopped a glide. */
  cell: Cell | null;
}

/** It goes by the spot as well as the cell, since a double tap can fall on both sides of a border. */
function follows({ at, endedAt, cell }: FirstTap, press: Sample): boolean {
  const isNear = distance(at, press) < DOUBLE_TAP_REACH[cell === null ? 'stopping' : 'aimed'];
  return press.time - endedAt < DOUBLE_TAP_MS && (isNear || (cell !== null && cell === press.cell));
}

/** Feeds the recogniser with every stroke that begins on an element, wherever it then goes. */
export function useGestures(ref: RefObject<HTMLElement | null>, latest: GestureTarget): void {
  const target = useEffectEvent(() => latest);

  useEffect(() => {
    const element = ref.current!;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: false };
    let stroke: Stroke | null = null;
    let holdTimer: ReturnType<typeof setTimeout> | undefined;
    /** Whether the stroke is moving something, and so is none of the browser's business. */
    let isMoving = false;
    let clickCount = 0;
    let lastTap: FirstTap | null = null;
    /** The press of a stroke that is stopping a glide. */
    let stopper: Sample | null = null;
    let liftedAt = -Infinity;
    /** When the page last scrolled under a finger that the browser took, or `null` if it took none. */
    let scrolledAt: number | null = null;

    const sampleOf = (event: PointerEvent): Sample => ({
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      touch: event.pointerType !== 'mouse',
      buttons: event.buttons,
      cell: target().cellUnder(event),
    });

    /** Both halves of a double tap belong to the cell of the first. */
    function tap(at: Sample, cell: Cell, earlier: FirstTap | null): void {
      const first = at.touch || clickCount > 1 ? earlier : null;
      const meant = first?.cell ?? cell;
      lastTap = { at: first?.at ?? at, endedAt: liftedAt, cell: meant };
      target().onGesture({ type: 'tap', cell: meant }, first !== null, !at.touch);
    }

    function begin(event: PointerEvent): Stroke {
      const start = sampleOf(event);
      const surface = target().surfaceAt(start.cell);
      const earlier = lastTap && follows(lastTap, start) ? lastTap : null;
      isMoving = surface.grips;
      let hasMarked = false;
      const begun = beginStroke(start, surface, (gesture) => {
        if (gesture.type === 'tap') return tap(start, gesture.cell, earlier);
        if (gesture.type === 'pan' || gesture.type === 'pinch') isMoving = true;
        const again = gesture.type === 'chord' && hasMarked;
        if (gesture.type !== 'press') hasMarked = gesture.type === 'mark';
        target().onGesture(gesture, again, !start.touch);
      });
      const stopsGlide = target().halt() || start.time - (scrolledAt ?? -Infinity) < GLIDE_MS;
      stopper = start.touch && (stopsGlide || earlier?.cell === null) ? start : null;
      const isStray = start.touch && (!event.isPrimary || justMissesControl(start, target().cellSize));
      if (stopper || isStray) begun.disarm();
      holdTimer = setTimeout(begun.wait, HOLD_MS);
      // Otherwise the middle button would start the browser's own scrolling.
      if (surface.marks && event.button === 1) event.preventDefault();
      return begun;
    }

    function press(event: PointerEvent): void {
      // A first finger means that any earlier stroke has ended, even if its release went unreported.
      if (stroke && !event.isPrimary) return stroke.join(sampleOf(event));
      abandon();
      if (element.contains(event.target as Node)) stroke = begin(event);
      scrolledAt = null;
    }

    function move(event: PointerEvent): void {
      // While one button is down, the press or release of another is reported as a move.
      if (event.button >= 0 && event.buttons !== 0) liftedAt = event.timeStamp;
      if (!stroke) return;
      stroke.move(sampleOf(event));
      // The cell that a finger first touched leaves the DOM when it is panned out of view.
      if (isMoving && event.pointerType === 'touch') element.setPointerCapture(event.pointerId);
    }

    function lift(event: PointerEvent): void {
      liftedAt = event.timeStamp;
      if (!stroke?.lift(sampleOf(event))) return;
      stroke = null;
      if (stopper) lastTap = { at: stopper, endedAt: liftedAt, cell: null };
    }

    function abandon(): void {
      clearTimeout(holdTimer);
      stroke?.abandon();
      stroke = null;
    }

    function cancel(event: PointerEvent): void {
      scrolledAt = event.timeStamp;
      abandon();
    }

    /** Screen readers and scripts click with no pointer, and the menu key asks for a menu with none. */
    function actWithoutPointer(type: 'tap' | 'mark', event: MouseEvent): void {
      const cell = target().cellUnder(event);
      const isOwn = element.contains(event.target as Node) && event.timeStamp - liftedAt > AFTERMATH_MS;
      if (isOwn && cell !== null) target().onGesture({ type, cell }, false, false);
      if (type === 'tap') liftedAt = -Infinity;
    }

    function openMenu(event: MouseEvent): void {
      if (!target().surfaceAt(null).marks) return abandon();
      event.preventDefault();
      if (stroke) stroke.menu();
      else actWithoutPointer('mark', event);
    }

    document.addEventListener('pointerdown', press, options);
    document.addEventListener('pointermove', move, options);
    document.addEventListener('pointerup', lift, options);
    document.addEventListener('pointercancel', cancel, options);
    document.addEventListener('click', (event) => actWithoutPointer('tap', event), options);
    document.addEventListener('scroll', (event) => (scrolledAt &&= event.timeStamp), options);
    element.addEventListener('mousedown', (event) => (clickCount = event.detail), options);
    element.addEventListener('contextmenu', openMenu, options);
    // Chromium takes a quick drag for a fling despite `touch-action`, and spends the next tap on stopping it.
    element.addEventListener(
      'touchmove',
      (event) => isMoving && event.cancelable && event.preventDefault(),
      options,
    );
    return () => {
      listening.abort();
      clearTimeout(holdTimer);
    };
  }, [ref]);
}
