import { useEffect, useRef, useState, type MouseEvent, type PointerEvent } from 'react';
import type { GridProps } from '../../../components/Grid/Grid';
import type { Cell } from '../../../lib/coordinates';
import type { Intent } from '../../../store/minesweeper/input';

const LONG_PRESS_MS = 350;
/** A finger that moves further than this is panning. */
const SLOP = 10;
/** The click or the context menu that follows a release within this long belongs to the same gesture. */
const ECHO_MS = 400;

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** A mouse button that is being held. */
export interface Press {
  cell: Cell;
  chording: boolean;
}

interface Gesture {
  cell: Cell;
  x: number;
  y: number;
  chording: boolean;
  /** It has had its effect, or lost the right to one, so the browser's own events must add nothing. */
  spent: boolean;
  endedAt: number;
  timer?: ReturnType<typeof setTimeout>;
}

type Handlers = Required<Pick<GridProps, 'onActivate' | 'onCellPointer' | 'onCellContextMenu'>>;

/**
 * The classic mouse: the left button opens on release, the right marks on press, and both or the middle chord.
 * A finger opens with a tap and marks with a long press. A plain click is left to the browser, which knows a pan.
 */
export function useSweepPointer(
  act: (cell: Cell, intent: Intent, by: 'pointer' | 'keyboard') => void,
): Handlers & { press: Press | null } {
  const latest = useRef<Gesture>(null);
  const [press, setPress] = useState<Press | null>(null);
  useEffect(() => () => clearTimeout(latest.current?.timer), []);

  function spend(gesture: Gesture, cell?: Cell, intent: Intent = 'mark'): void {
    clearTimeout(gesture.timer);
    gesture.spent = true;
    if (cell !== undefined) act(cell, intent, 'pointer');
  }

  function begin(
    cell: Cell,
    { clientX: x, clientY: y, pointerType, buttons, isPrimary }: PointerEvent,
  ): void {
    const earlier = latest.current;
    const isSecondFinger = !isPrimary && earlier?.endedAt === Infinity;
    clearTimeout(earlier?.timer);
    const gesture: Gesture = (latest.current = {
      cell,
      x,
      y,
      chording: false,
      spent: false,
      endedAt: Infinity,
    });
    if (pointerType === 'mouse' || buttons === RIGHT) {
      if (buttons === RIGHT) spend(gesture, cell);
    } else if (isSecondFinger) spend(gesture);
    else {
      gesture.timer = setTimeout(() => {
        spend(gesture, cell);
        navigator.vibrate?.(15);
      }, LONG_PRESS_MS);
    }
  }

  function followMouse(
    gesture: Gesture,
    cell: Cell | null,
    { type, buttons, currentTarget }: PointerEvent,
  ): void {
    const chordHeld = buttons === LEFT + RIGHT || buttons >= MIDDLE;
    const isRelease = type === 'pointerup' || type === 'pointermove';
    if (gesture.chording && !chordHeld) spend(gesture, isRelease ? (cell ?? undefined) : undefined, 'chord');
    gesture.chording = chordHeld;
    // A click that slips onto the next cell opens that one, as it always has. On a board that pans, it is a drag.
    const slipped = type === 'pointerup' && cell !== null && cell !== gesture.cell;
    if (slipped && !gesture.spent && !currentTarget.hasAttribute('data-pans')) spend(gesture, cell, 'open');

    const isHeld =
      cell !== null && type !== 'pointerleave' && (chordHeld || (buttons === LEFT && !gesture.spent));
    if (!isHeld) setPress(null);
    else if (press?.cell !== cell || press.chording !== chordHeld) setPress({ cell, chording: chordHeld });
  }

  function onCellPointer(cell: Cell | null, event: PointerEvent): void {
    const { type, pointerType, clientX, clientY, button } = event;
    if (type === 'pointerdown' && cell !== null) begin(cell, event);
    // Otherwise the middle button would start the browser's own scrolling.
    if (type === 'pointerdown' && button === 1) event.preventDefault();
    const gesture = latest.current;
    if (gesture?.endedAt !== Infinity) return;

    if (pointerType === 'mouse') followMouse(gesture, cell, event);
    else if (type === 'pointercancel' || Math.hypot(clientX - gesture.x, clientY - gesture.y) > SLOP)
      spend(gesture);
    if (type === 'pointerdown' || type === 'pointermove') return;
    clearTimeout(gesture.timer);
    gesture.endedAt = performance.now();
  }

  const current = (): Gesture | null =>
    latest.current && performance.now() - latest.current.endedAt < ECHO_MS ? latest.current : null;

  function onActivate(cell: Cell, by: 'pointer' | 'keyboard'): void {
    if (by === 'keyboard' || !current()?.spent) act(cell, 'open', by);
  }

  /** Some browsers send this for a long press and some do not. It also comes from Ctrl+click and the menu key. */
  function onCellContextMenu(cell: Cell, event: MouseEvent): void {
    event.preventDefault();
    const gesture = current();
    if (!gesture) act(cell, 'mark', 'keyboard');
    else if (!gesture.spent && !gesture.chording) spend(gesture, cell);
  }

  return { press, onActivate, onCellPointer, onCellContextMenu };
}
