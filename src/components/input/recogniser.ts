// Turns pointers into gestures. From the first finger down to the last one up is one stroke, and a stroke that has
// acted, panned or met a second finger can never go back to being a tap. It knows no DOM, so it can be tested alone.
//
// @use-gesture was rejected: it has no hold, no chord of mouse buttons and no fling, and sees no finger outside its
// element, so most of this file would remain beside its 9 kB.
import type { Cell } from '@/lib/coordinates';

export interface Point {
  x: number;
  y: number;
}

/** One pointer at one moment. */
export interface Sample extends Point {
  id: number;
  time: number;
  /** A finger or a pen, as opposed to a mouse. */
  touch: boolean;
  buttons: number;
  /** The cell in view under it. */
  cell: Cell | null;
}

/** What would happen on release, for the board to show. */
export interface Press {
  cell: Cell;
  kind: 'tap' | 'hold' | 'chord';
}

export type Gesture =
  | { type: 'press'; press: Press | null }
  | { type: 'tap' | 'mark' | 'chord'; cell: Cell }
  | { type: 'drag' | 'drop'; from: Cell; to: Cell | null }
  | { type: 'pan'; by: Point }
  /** In pixels a millisecond. */
  | { type: 'fling'; velocity: Point }
  | { type: 'pinchStart'; centre: Point }
  | { type: 'pinch'; centre: Point; scale: number };

/** What the board under a stroke has a use for. */
export interface Surface {
  pans: boolean;
  /** A hold or the right button marks, both buttons chord, and the left opens wherever it is released. */
  marks: boolean;
  /** The stroke began on something that can be dragged. */
  grips: boolean;
}

export interface Stroke {
  /** Another finger, anywhere on the screen. */
  join(sample: Sample): void;
  move(sample: Sample): void;
  /** Gives whether that was the last finger. */
  lift(sample: Sample): boolean;
  /** `HOLD_MS` have passed. */
  wait(): void;
  /** The browser asked for a context menu, as it does for Ctrl+click on a Mac. */
  menu(): void;
  /** Nothing is to come of this stroke, unless it pans. */
  disarm(): void;
  /** The browser has taken the pointer for itself. */
  abandon(): void;
}

export const HOLD_MS = 350;
/** How far a press may wander, in pixels. */
const SLOP = { touch: 10, mouse: 8 };
/** A fling has the speed of this last stretch of the pan. */
const FLING_MS = 100;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const isChord = ({ buttons }: Sample): boolean => buttons === LEFT + RIGHT || buttons === MIDDLE;

export function beginStroke(start: Sample, surface: Surface, emit: (gesture: Gesture) => void): Stroke {
  const from = start.cell;
  const fingers = new Map([[start.id, start]]);
  let phase: 'press' | 'slide' | 'chord' | 'drag' | 'pan' | 'pinch' | 'spent' = 'press';
  let armed = true;
  let trail = [start];
  let span = 0;

  const strays = (sample: Sample): boolean => distance(sample, start) > SLOP[start.touch ? 'touch' : 'mouse'];
  /** A small slip over a border stays with the cell that was pressed. */
  const cellMeant = (sample: Sample): Cell | null => (strays(sample) ? sample.cell : from);
  const show = (kind: Press['kind'], cell: Cell | null): void =>
    emit({ type: 'press', press: cell === null || !armed ? null : { cell, kind } });

  function become(next: typeof phase): void {
    if (phase === 'drag' && from !== null) emit({ type: 'drop', from, to: null });
    phase = next;
    emit({ type: 'press', press: null });
  }

  function act(type: 'tap' | 'mark' | 'chord', cell: Cell | null): void {
    become('spent');
    if (armed && cell !== null) emit({ type, cell });
  }

  function pan(sample: Sample): void {
    const last = trail[trail.length - 1];
    trail = [...trail.filter(({ time }) => sample.time - time <= FLING_MS), sample];
    // Whole pixels, since a scroll position drops the fractions.
    const [x, y] = (['x', 'y'] as const).map((axis) => Math.round(sample[axis]) - Math.round(last[axis]));
    emit({ type: 'pan', by: { x, y } });
  }

  function fling(end: Sample): void {
    const first = trail.find(({ time }) => end.time - time <= FLING_MS);
    if (!first || first.time === end.time) return;
    const elapsed = end.time - first.time;
    emit({ type: 'fling', velocity: { x: (end.x - first.x) / elapsed, y: (end.y - first.y) / elapsed } });
  }

  function move(sample: Sample): void {
    if (!fingers.has(sample.id)) return;
    fingers.set(sample.id, sample);
    if (surface.marks && isChord(sample) && phase !== 'pan') phase = 'chord';
    if (phase === 'press' && strays(sample)) {
      if (surface.grips && armed) become('drag');
      else become(surface.pans ? 'pan' : start.touch ? 'spent' : 'slide');
    }

    if (phase === 'pan') pan(sample);
    else if (phase === 'drag' && from !== null) emit({ type: 'drag', from, to: sample.cell });
    else if (phase === 'slide' && surface.marks) show('tap', sample.cell);
    else if (phase === 'chord') (isChord(sample) ? show : act)('chord', cellMeant(sample));
    else if (phase === 'pinch') {
      const [a, b] = fingers.values();
      emit({ type: 'pinch', centre: midpoint(a, b), scale: distance(a, b) / span });
    }
  }

  function join(sample: Sample): void {
    fingers.set(sample.id, sample);
    const [a, b] = fingers.values();
    span = b ? distance(a, b) : 0;
    become(surface.pans && span > 0 ? 'pinch' : 'spent');
    if (phase === 'pinch') emit({ type: 'pinchStart', centre: midpoint(a, b) });
  }

  function lift(sample: Sample): boolean {
    if (!fingers.has(sample.id)) return false;
    // The pointer may have moved since it was last reported.
    if (phase === 'press') move(sample);
    fingers.delete(sample.id);
    // By the events' own clock, which a busy page cannot hold up as it can a timer.
    const isHeld = start.touch && surface.marks && sample.time - start.time >= HOLD_MS;

    if (phase === 'press') act(isHeld ? 'mark' : 'tap', from);
    else if (phase === 'chord') act('chord', cellMeant(sample));
    else if (phase === 'slide') act('tap', surface.marks || sample.cell === from ? sample.cell : null);
    else if (phase === 'drag' && from !== null) emit({ type: 'drop', from, to: sample.cell });
    else if (phase === 'pan' && start.touch) fling(sample);
    phase = 'spent';
    return fingers.size === 0;
  }

  if (start.buttons > LEFT) phase = 'spent';
  else if (!start.touch) show('tap', from);
  if (surface.marks && start.buttons === RIGHT) act('mark', from);
  if (isChord(start)) move(start);

  return {
    join,
    move,
    lift,
    wait() {
      if (phase === 'press' && start.touch && surface.marks) show('hold', from);
    },
    menu() {
      if (phase === 'press' && !start.touch && surface.marks) act('mark', from);
    },
    disarm() {
      armed = false;
    },
    abandon: () => become('spent'),
  };
}
