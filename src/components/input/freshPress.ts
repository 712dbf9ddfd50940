// A control that has just appeared, or changed its meaning, takes only a fresh press. A press is stale if it is a held
// key, or if it repeats the press that brought the change: the same key or the same spot, within a moment. Enter and
// Space count as one key. Any other key or spot works at once, so a quick player never waits.
import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { recoverFocus } from './focus';
import styles from './freshPress.module.less';

const MOMENT_MS = 600;
/** How far from the first half of a double tap or click the second may land, in pixels. */
const REACH = { touch: 24, mouse: 8 };

const CONTROL = 'button, a, label, summary, input, [role="gridcell"]';
const PRESSING_KEYS = ['Enter', ' '];

interface LastPress {
  control: Element;
  key?: string;
  spot?: { x: number; y: number; reach: number };
  /** The controls that have appeared or changed since. */
  changed: Set<Element>;
}

let last: LastPress | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let cover: HTMLElement | null = null;
const secondPresses = new WeakSet<Event>();

/** Whether a key was pressed twice in a moment, with the focus in the same place. */
export const isSecondPress = (event: KeyboardEvent): boolean => secondPresses.has(event);

/** A stale press starts the moment again too, or steady drumming would get through. */
function startMoment(): void {
  clearTimeout(timer);
  if (last) timer = setTimeout(() => remember(null), MOMENT_MS);
}

function remember(press: LastPress | null): void {
  last = press;
  cover?.remove();
  cover = null;
  startMoment();
}

/** Lays a patch over the spot, which then shields links, fields and cells as well as buttons. */
function coverIfChanged(): void {
  if (!last?.spot || cover?.isConnected) return;
  const { control, changed, spot } = last;
  if (!changed.has(control) && control.contains(document.elementFromPoint(spot.x, spot.y))) return;
  remember(last);
  cover = document.createElement('div');
  cover.className = styles.cover;
  Object.assign(cover.style, { left: `${spot.x}px`, top: `${spot.y}px`, padding: `${spot.reach}px` });
  // It keeps the focus where it is. A phone would also move a tap on something inert to the nearest control.
  cover.onmousedown = cover.onclick = (event: Event) => event.preventDefault();
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(cover);
}

/** Tells the rule of a control: when it comes and goes, and when its meaning changes. That is its name, unless given. */
export function useFreshPress(ref: RefObject<HTMLElement | null>, meaning?: unknown): void {
  const known = useRef<unknown>(null);

  useLayoutEffect(() => {
    const element = ref.current!;
    const current = meaning ?? element.getAttribute('aria-label') ?? element.textContent;
    if (current === known.current) return;
    known.current = current;
    if (last?.key && last.changed.size === 0) remember(last);
    last?.changed.add(element);
    queueMicrotask(coverIfChanged);
  });

  useLayoutEffect(
    () => () => {
      queueMicrotask(coverIfChanged);
      recoverFocus();
    },
    [],
  );
}

function watchPresses(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let reach = REACH.mouse;
  /** Space presses a button as it comes up, so that must be where it went down. */
  let spaceTarget: EventTarget | null = null;

  function pressKey(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (!(target instanceof Element)) return;
    const isEcho = PRESSING_KEYS.includes(key) ? PRESSING_KEYS.includes(last?.key ?? '') : last?.key === key;
    const isNew = isEcho && [...last!.changed].some((control) => control.contains(target));
    const isHeld = repeat && target.matches(CONTROL) && !target.matches('[data-repeats]');
    const isTyping = key === ' ' && target.matches('input:not([type="checkbox"])');

    if (PRESSING_KEYS.includes(key) && !isTyping && (isNew || isHeld)) {
      event.preventDefault();
      event.stopPropagation();
      if (!repeat) startMoment();
    } else if (isEcho && target === last!.control && !PRESSING_KEYS.includes(key)) {
      secondPresses.add(event);
    } else if (!repeat) {
      // A script has no fingers to slip.
      remember(event.isTrusted ? { control: target, key, changed: new Set() } : null);
    }
    if (key === ' ' && !repeat) spaceTarget = event.defaultPrevented ? null : target;
  }

  function releaseKey(event: KeyboardEvent): void {
    if (event.key === ' ' && event.target !== spaceTarget) event.preventDefault();
  }

  function pressPointer({ target, pointerType }: PointerEvent): void {
    reach = REACH[pointerType === 'mouse' ? 'mouse' : 'touch'];
    if (target === cover) startMoment();
    else remember(null);
  }

  function click({ target, detail, isTrusted, clientX: x, clientY: y }: MouseEvent): void {
    const control = (target as Element).closest(CONTROL);
    // A label passes its click on to its field, and a key makes a click with no count.
    if (!control || !isTrusted || detail === 0 || last) return;
    remember({ control, spot: { x, y, reach }, changed: new Set() });
  }

  document.addEventListener('keydown', pressKey, options);
  document.addEventListener('keyup', releaseKey, options);
  document.addEventListener('pointerdown', pressPointer, options);
  document.addEventListener('click', click, options);
  return () => listening.abort();
}

/** For the root of the app. */
export function useFreshPresses(): void {
  useEffect(() => watchPresses(), []);
}
