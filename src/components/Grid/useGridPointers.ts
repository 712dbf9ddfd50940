import { useRef, type RefObject } from 'react';
import type { Command } from '@/components/input/keys';
import type { Gesture, Press } from '@/components/input/recogniser';
import { useGestures } from '@/components/input/useGestures';
import { cellAt, type Cell, type Size } from '@/lib/coordinates';
import type { Geometry } from './geometry';
import type { View } from './useView';

export interface GridInput {
  /** A tap, a click, Enter or Space. `again` tells the second half of a double press. */
  onActivate?: (cell: Cell, by: 'pointer' | 'keyboard', again: boolean, isMouse?: boolean) => void;
  /** What Enter and Space are called in the list of keys. */
  activation?: Command;
  /** Nothing can be played here: only a tap reaches `onActivate`, so that it can say why. */
  readOnly?: boolean;
  /** A hold, the right button or the menu key. */
  onMark?: (cell: Cell) => void;
  /** The middle button, or both the others. It needs `onMark`. `afterMark`: the right one went down first. */
  onChord?: (cell: Cell, afterMark: boolean) => void;
  onPress?: (press: Press | null) => void;
  canDrag?: (cell: Cell) => boolean;
  /** `to` is `null` off the cells in view, and for a drag that was broken off. */
  onDrag?: (from: Cell, to: Cell | null) => void;
  onDrop?: (from: Cell, to: Cell | null) => void;
  onHover?: (cell: Cell | null) => void;
  onFocusCell?: (cell: Cell | null) => void;
  /** More commands that act on a cell. */
  keys?: Partial<Record<Command, (cell: Cell, key: string) => void>>;
  /** Keys act on the cell under the mouse, if that moved last. */
  keysFollowMouse?: boolean;
}

export interface Board {
  viewport: RefObject<HTMLDivElement | null>;
  size: Size;
  geometry: Geometry;
  view: View;
  cursor: Cell;
  setCursor: (cell: Cell) => void;
  miniature: boolean;
  turned?: boolean;
}

export function cellOfElement(size: Size, target: EventTarget | null): Cell | null {
  const element = target instanceof Element && target.closest('[role="gridcell"]');
  if (!element) return null;
  const row = Number(element.parentElement?.getAttribute('aria-rowindex')) - 1;
  return cellAt(size, Number(element.getAttribute('aria-colindex')) - 1, row);
}

/** Turns gestures into acts on cells, and into movements of the view. */
export function useGridPointers(input: GridInput, { viewport, size, geometry, view }: Board): void {
  const pinch = useRef<ReturnType<View['grab']>>(null);

  // A finger goes by its position: its events keep the first cell as their target, and a phone moves even that.
  function cellUnder(event: MouseEvent): Cell | null {
    const element = viewport.current;
    // The click that removes a board can still reach its listeners.
    if (!element) return null;
    const isFinger = event.type.startsWith('pointer') && (event as PointerEvent).pointerType !== 'mouse';
    if (!isFinger) return element.contains(event.target as Node) ? cellOfElement(size, event.target) : null;
    const { left, top } = element.getBoundingClientRect();
    const { gutter, room, cell } = geometry;
    const [x, y] = [event.clientX - left - gutter.width, event.clientY - top - gutter.height];
    if (x < 0 || y < 0 || x >= room.width || y >= room.height) return null;
    return cellAt(
      size,
      Math.floor((x + element.scrollLeft) / cell),
      Math.floor((y + element.scrollTop) / cell),
    );
  }

  function onGesture(gesture: Gesture, again: boolean, isMouse: boolean): void {
    switch (gesture.type) {
      case 'press':
        return input.onPress?.(gesture.press);
      case 'tap':
        return view.keepStill(() => input.onActivate?.(gesture.cell, 'pointer', again, isMouse));
      case 'mark':
        return input.onMark?.(gesture.cell);
      case 'chord':
        return input.onChord?.(gesture.cell, again);
      case 'drag':
        return input.onDrag?.(gesture.from, gesture.to);
      case 'drop':
        return view.keepStill(() => input.onDrop?.(gesture.from, gesture.to));
      case 'pan':
        return view.panBy(gesture.by);
      case 'fling':
        return view.fling(gesture.velocity);
      case 'pinchStart':
        return void (pinch.current = view.grab(gesture.centre));
      case 'pinch':
        return pinch.current?.(gesture.centre, gesture.scale);
    }
  }

  useGestures(viewport, {
    cellSize: geometry.cell,
    cellUnder,
    onGesture,
    halt: view.halt,
    surfaceAt: (cell) => ({
      pans: geometry.pans,
      marks: input.onMark !== undefined,
      grips: cell !== null && Boolean(input.canDrag?.(cell)),
    }),
  });
}
