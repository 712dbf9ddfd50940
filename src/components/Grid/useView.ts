import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '@/components/input/recogniser';
import { columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { clamp } from '@/lib/lists';
import { blockAt, LEAST_ZOOM, MOST_ZOOM, scrollToShow, type Geometry } from './geometry';

export interface Sights {
  /** A cell to bring into view whenever it changes, unless a gesture on this board changed it. */
  follow?: Cell | null;
  /** The cell to start at, if there is none to follow. */
  opensAt?: Cell | null;
  /** A cell that was asked for. It comes back into view whenever `asked` changes. */
  hint?: { cell: Cell; asked: unknown } | null;
}

export interface View {
  /** The first block of columns and of rows in view. */
  block: Point;
  onScroll(): void;
  reveal(cell: Cell): void;
  /** Runs an act, and leaves the view where it is whatever that does to `follow`. */
  keepStill(act: () => void): void;
  panBy(by: Point): void;
  fling(velocity: Point): void;
  halt(): boolean;
  /** Takes hold of the board at a point of the window. The result moves that point and scales the board about it. */
  grab(at: Point): (to: Point, scale: number) => void;
}

const ORIGIN = { x: 0, y: 0 };
/** A fling loses two thirds of its speed in about this time, and stops at this many pixels a millisecond. */
const GLIDE_MS = 325;
const LEAST_SPEED = 0.05;

/** The part of a board that is in view: what moves it, and what it must show. */
export function useView(
  viewport: RefObject<HTMLDivElement | null>,
  size: Size,
  { cell: pixels, gutter, pans, room, frame }: Geometry,
  { follow = null, opensAt = null, hint }: Sights,
  { recall, keep }: KeptPlace,
): View {
  const [block, setBlock] = useState(ORIGIN);
  /** The cell that stays in view when the frame changes, until the player leaves it. */
  const pinned = useRef<Cell | null>(null);
  const isStill = useRef(false);
  const hasOpened = useRef(false);
  const glide = useRef(0);

  const scrollNow = (): Point => ({ x: viewport.current!.scrollLeft, y: viewport.current!.scrollTop });
  const scrollFor = (cell: Cell): Point => ({
    x: scrollToShow(columnOf(size, cell), scrollNow().x, pixels, room.width),
    y: scrollToShow(rowOf(size, cell), scrollNow().y, pixels, room.height),
  });

  function onScroll(): void {
    const scroll = scrollNow();
    const needed = pinned.current === null ? scroll : scrollFor(pinned.current);
    if (Math.hypot(needed.x - scroll.x, needed.y - scroll.y) > 1) pinned.current = null;
    keep({ scroll });
    const [x, y] = [blockAt(scroll.x, pixels), blockAt(scroll.y, pixels)];
    setBlock((old) => (old.x === x && old.y === y ? old : { x, y }));
  }

  function halt(): boolean {
    const wasGliding = glide.current !== 0;
    cancelAnimationFrame(glide.current);
    glide.current = 0;
    return wasGliding;
  }

  function scrollTo({ x, y }: Point): void {
    viewport.current!.scrollTo(x, y);
    onScroll();
  }

  function reveal(cell: Cell | null): void {
    if (cell === null) return;
    halt();
    pinned.current = cell;
    if (!pans) return;
    scrollTo(scrollFor(cell));
    // Tabbing to the board would otherwise take the view back to wherever its cursor was left.
    if (!viewport.current!.contains(document.activeElement)) keep({ cursor: cell });
  }

  const panBy = ({ x, y }: Point): void => viewport.current!.scrollTo(scrollNow().x - x, scrollNow().y - y);

  function fling(velocity: Point, since = performance.now()): void {
    if (Math.hypot(velocity.x, velocity.y) < LEAST_SPEED) return void halt();
    glide.current = requestAnimationFrame(() => {
      const [before, now] = [scrollNow(), performance.now()];
      const kept = Math.exp((since - now) / GLIDE_MS);
      const by = { x: velocity.x * GLIDE_MS * (1 - kept), y: velocity.y * GLIDE_MS * (1 - kept) };
      panBy(by);
      const isStuck = Math.hypot(by.x, by.y) > 2 && before.x === scrollNow().x && before.y === scrollNow().y;
      fling(isStuck ? ORIGIN : { x: velocity.x * kept, y: velocity.y * kept }, now);
    });
  }

  /** Where the board's own corner is in the window. */
  function corner(): Point {
    const { left, top } = viewport.current!.getBoundingClientRect();
    return { x: left + gutter.width - scrollNow().x, y: top + gutter.height - scrollNow().y };
  }

  function grab(at: Point): ReturnType<View['grab']> {
    const { zoom } = recall();
    const held = { x: (at.x - corner().x) / Math.round(zoom), y: (at.y - corner().y) / Math.round(zoom) };
    halt();
    pinned.current = null;
    return (to, scale) => {
      // The board must have its new size before it can be scrolled to match.
      flushSync(() => keep({ zoom: clamp(zoom * scale, LEAST_ZOOM, MOST_ZOOM) }));
      const cell = Math.round(recall().zoom);
      panBy({ x: to.x - corner().x - held.x * cell, y: to.y - corner().y - held.y * cell });
    };
  }

  function keepStill(act: () => void): void {
    isStill.current = true;
    flushSync(act);
    isStill.current = false;
  }

  const onFrame = useEffectEvent(() => {
    if (frame === null) return;
    const { scroll, followed } = recall();
    if (!hasOpened.current && scroll) scrollTo(scroll);
    if (hasOpened.current) reveal(pinned.current);
    else if (!scroll || follow !== followed) reveal(follow ?? opensAt);
    hasOpened.current = true;
    keep({ followed: follow });
  });
  const onSight = useEffectEvent((cell: Cell | null) => {
    if (!hasOpened.current) return;
    if (!isStill.current) reveal(cell);
    keep({ followed: follow });
  });
  const onZoom = useEffectEvent(
    () => hasOpened.current && queueMicrotask(() => viewport.current && onScroll()),
  );

  useLayoutEffect(() => onSight(follow), [follow]);
  useLayoutEffect(() => onSight(hint?.cell ?? null), [hint?.cell, hint?.asked]);
  useLayoutEffect(() => onFrame(), [frame]);
  useLayoutEffect(() => void onZoom(), [pixels]);
  useEffect(() => () => cancelAnimationFrame(glide.current), []);

  return { block: pans ? block : ORIGIN, onScroll, reveal, keepStill, panBy, fling, halt, grab };
}

/** Where a player has got to on a board. It changes with every scroll, which is too often for the store. */
interface Place {
  zoom: number;
  /** The cell that holds the tab stop. */
  cursor: Cell;
  scroll?: Point;
  followed?: Cell | null;
}

interface KeptPlace {
  recall(): Place;
  keep(changes: Partial<Place>): void;
}

const places = new Map<unknown, Place>();

/** A board with a name finds its place again when it comes back on screen. */
export function usePlace(
  name: string | undefined,
  openingZoom: number,
): KeptPlace & Pick<Place, 'zoom' | 'cursor'> {
  const [shelf] = useState(() => (name === undefined ? new Map<unknown, Place>() : places));
  const recall = (): Place => shelf.get(name) ?? { zoom: openingZoom, cursor: 0 };
  const [zoom, setZoom] = useState(recall().zoom);
  const [cursor, setCursor] = useState(recall().cursor);

  function keep(changes: Partial<Place>): void {
    shelf.set(name, { ...recall(), ...changes });
    if (changes.zoom !== undefined) setZoom(changes.zoom);
    if (changes.cursor !== undefined) setCursor(changes.cursor);
  }

  return { zoom, cursor, recall, keep };
}
