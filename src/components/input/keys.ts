import { useLayoutEffect, useRef, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useSay } from '@/components/Words';
import { withPlainDigits } from '@/lib/coordinates';
import { isSecondPress } from './freshPress';

// The one table of keys. A screen binds the commands that it has with `useKeys`, and the list of keys shows those.

export const KEY_GROUPS = ['onBoard', 'offBoard', 'inList', 'anywhere', 'inInspector'] as const;

interface KeyRow {
  /** As `keyOf` names them, or as `groupOf` does. */
  keys: readonly string[];
  group: (typeof KEY_GROUPS)[number];
  /** A held key goes on working. */
  repeats?: boolean;
  /** It changes what the same key does next, so a double press counts once. */
  once?: boolean;
  /** Its letter does not wait to see whether it begins the name of a cell. */
  atOnce?: boolean;
  withCtrl?: boolean;
  withoutShift?: boolean;
}

const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];
const UPRIGHT = ['ArrowUp', 'ArrowDown'];
const ENTER = ['Enter', 'Space'];

const rowIn =
  (group: KeyRow['group']) =>
  (keys: string[], more?: Partial<KeyRow>): KeyRow => ({ keys, group, ...more });
const [onBoard, offBoard, inList, anywhere, inInspector] = KEY_GROUPS.map(rowIn);

/** Where two commands that are bound share a key, the earlier one gets it. Each has a message, `keys.does.COMMAND`. */
export const KEYS = {
  switchTab: inInspector(SIDEWAYS),
  closeInspector: inInspector(['Escape']),

  stepFinished: anywhere(SIDEWAYS, {
    repeats: true,
    withoutShift: true,
  }),

  move: onBoard([...SIDEWAYS, ...UPRIGHT], { repeats: true, withCtrl: true }),
  page: onBoard(['PageUp', 'PageDown'], { repeats: true }),
  edge: onBoard(['Home', 'End'], { withCtrl: true }),
  choose: onBoard(ENTER),
  fire: onBoard(ENTER),
  target: onBoard(ENTER),
  place: onBoard(ENTER),
  open: onBoard(ENTER),
  flag: onBoard(['F']),
  question: onBoard(['Q']),
  chord: onBoard(['C']),
  setCell: onBoard(ENTER),
  setNumber: onBoard([...'012345678']),
  setMine: onBoard(['M']),
  cover: onBoard(['H', 'Delete', 'Backspace']),

  pick: inList(UPRIGHT, { repeats: true }),

  volley: anywhere(['F'], { once: true }),
  turn: anywhere(['R'], { atOnce: true }),
  letGo: anywhere(['Escape']),
  markMiss: anywhere(['M'], { once: true }),
  markHit: anywhere(['H'], { once: true }),
  markSunk: anywhere(['S'], { once: true }),
  undo: anywhere(['Z'], { withCtrl: true, atOnce: true }),
  hint: anywhere(['H']),
  newGame: anywhere(['N', 'F2']),
  undoRestart: anywhere(['U']),
  step: offBoard(SIDEWAYS, { repeats: true }),
  jump: offBoard(['Home', 'End']),
  autoplay: offBoard(['Space']),
  type: anywhere(['A–Z', '0–9'], { atOnce: true }),
  help: anywhere(['?']),
} satisfies Record<string, KeyRow>;

export type Command = keyof typeof KEYS;

const ALIASES: Record<string, string> = { ' ': 'Space', '؟': '?' };
const OTHER_SCRIPT = /^[^\p{Script=Latin}\p{Script=Common}]/u;

/** The name of all letters, or of all digits, for a key that is one. */
const groupOf = (key: string): string => key.replace(/^\d$/, '0–9').replace(/^\p{Lu}$/u, 'A–Z');

/** A letter is the one that the layout types. Where that is not Latin, it is the one that QWERTY has on that key. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key in ALIASES) return ALIASES[key];
  // Greek and Hebrew keep a punctuation mark on Q.
  const isForeign = OTHER_SCRIPT.test(key) || (code === 'KeyQ' && ';:/'.includes(key));
  if (isForeign && code.startsWith('Key')) return code.slice(-1);
  return key.length === 1 ? withPlainDigits(key.toUpperCase()) : key;
}

/** A handler gives this, or is this, to leave its key to the next command that has it, and in the end to the browser. */
export const PASS_ON = Symbol('pass on');

/** `name` is what has been typed of a cell's name. For `type`, that includes this key. */
type KeyHandler = (key: string, event: KeyboardEvent, name: string) => unknown;

export type KeyHandlers = Partial<Record<Command, KeyHandler | typeof PASS_ON | false>>;

interface Binding {
  handlers: KeyHandlers;
  /** Whether a key pressed on this element is for these handlers. */
  hears?: (target: Element) => boolean;
  /** The letters that name a board's columns. */
  columns: string;
}

const bindings = new Set<RefObject<Binding>>();
const COMMANDS = Object.keys(KEYS) as Command[];

const TAKES_EVERY_KEY = 'input:not([type="range"], [type="checkbox"]), textarea, select';
const OWN_KEYS: Record<string, string> = {
  Space: 'button, summary, [type="checkbox"]',
  Enter: 'button, summary, a',
};

function matches(row: KeyRow, event: KeyboardEvent): boolean {
  const isBarred = (event.ctrlKey && !row.withCtrl) || (event.shiftKey && row.withoutShift);
  const key = keyOf(event);
  return (row.keys.includes(key) || row.keys.includes(groupOf(key))) && !isBarred;
}

// F is a command, and also begins F5. So where a cell can be typed, a command's letter waits a moment for a digit.
// Any other key, and any move of the mouse or the focus, ends the wait first, so a quick player is never held up.
const DIGIT_WAIT_MS = 500;

let typed = '';
let waiting: { run: () => void; timer: ReturnType<typeof setTimeout> } | null = null;

function endWait(isCommand: boolean): void {
  if (!waiting) return;
  const { run, timer } = waiting;
  waiting = null;
  clearTimeout(timer);
  if (!isCommand) return;
  typed = '';
  run();
}

function stopTyping(): void {
  endWait(true);
  typed = '';
}

/** The name with this key added, if the key can only be part of it: `B7`, `B 7` or `7B`. */
function nameContinuedBy(key: string): string | null {
  if (key === 'Backspace' && typed) return typed.slice(0, -1);
  const character = key === 'Space' ? ' ' : key;
  const name = typed + character;
  return character.length === 1 && /^(?:\p{Lu}+ ?\d+|(?:\p{Lu}+|\d+) |\d+ ?\p{Lu}{1,2})$/u.test(name)
    ? name
    : null;
}

/** A screen's own handler comes before that of one of its parts, so a typed field comes before its board. */
function handlerOf(command: Command, target: Element): KeyHandlers[Command] {
  const all = [...bindings].map(({ current }) => current);
  const screens = all.filter(({ hears }) => !hears && !target.closest('dialog'));
  const parts = all.filter(({ hears }) => hears?.(target));
  return [...screens, ...parts].map(({ handlers }) => handlers[command]).find(Boolean);
}

/** The screen may have changed during the wait. */
function runLate(command: Command, event: KeyboardEvent, target: Element): void {
  const run = target.isConnected && handlerOf(command, target);
  if (typeof run === 'function') run(keyOf(event), event, '');
}

function handleKey(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || event.metaKey || target.matches(TAKES_EVERY_KEY)) return;
  const key = keyOf(event);
  if (waiting && key !== 'Shift') flushSync(() => endWait(groupOf(key) !== '0–9'));
  if (key in OWN_KEYS && target.matches(OWN_KEYS[key])) return;

  // A command goes by the Latin letter on its key, and a cell's name by the letter that the board shows.
  const [{ current: screen }] = bindings;
  const character = [...screen.columns].find((letter) => letter === event.key.toUpperCase()) ?? key;
  const continued = event.ctrlKey ? null : nameContinuedBy(character);
  // A letter after a whole name begins the next one.
  const name = continued ?? (/\D\d/.test(typed) ? character : typed + character);
  const commands =
    continued === null ? COMMANDS.filter((each) => matches(KEYS[each], event)) : ['type' as const];
  for (const command of commands) {
    const run = handlerOf(command, target);
    if (!run) continue;
    const { repeats, once, atOnce }: KeyRow = KEYS[command];
    if ((event.repeat && !repeats) || (once && isSecondPress(event))) return event.preventDefault();
    if (run === PASS_ON) continue;

    // A script types no names by mistake.
    if (groupOf(key) === 'A–Z' && !atOnce && event.isTrusted && handlerOf('type', target)) {
      waiting = { run: () => runLate(command, event, target), timer: setTimeout(stopTyping, DIGIT_WAIT_MS) };
      typed = name;
    } else {
      if (run(key, event, command === 'type' ? name : typed) === PASS_ON) continue;
      typed = command === 'type' ? name : '';
    }
    return event.preventDefault();
  }
}

const LISTENERS = Object.entries({
  keydown: handleKey as EventListener,
  pointerdown: stopTyping,
  pointermove: stopTyping,
  focusout: stopTyping,
  // This also comes when a board scrolls to a typed cell, under a mouse that is still.
  pointerout: () => endWait(true),
});

/** Binds commands for as long as a component is on screen: wherever `hears` says, or else outside any dialog. */
export function useKeys(handlers: KeyHandlers, hears?: Binding['hears']): void {
  const { columns } = useSay();
  const binding = useRef<Binding>({ handlers, hears, columns });
  useLayoutEffect(() => {
    binding.current = { handlers, hears, columns };
  });
  useLayoutEffect(() => {
    bindings.add(binding);
    for (const [type, listener] of LISTENERS) document.addEventListener(type, listener, type !== 'keydown');
    return () => {
      bindings.delete(binding);
      if (bindings.size > 0) return;
      for (const [type, listener] of LISTENERS)
        document.removeEventListener(type, listener, type !== 'keydown');
    };
  }, []);
}

/** The commands that the screen has now, in the table's order. */
export const boundCommands = (): Command[] =>
  COMMANDS.filter((command) => [...bindings].some(({ current }) => current.handlers[command]));
