import { useLayoutEffect, useRef, type RefObject } from 'react';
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
  turn: anywhere(['R']),
  letGo: anywhere(['Escape']),
  markMiss: anywhere(['M'], { once: true }),
  markHit: anywhere(['H'], { once: true }),
  markSunk: anywhere(['S'], { once: true }),
  undo: anywhere(['Z'], { withCtrl: true }),
  hint: anywhere(['H']),
  newGame: anywhere(['N', 'F2']),
  undoRestart: anywhere(['U']),
  step: offBoard(SIDEWAYS, { repeats: true }),
  jump: offBoard(['Home', 'End']),
  autoplay: offBoard(['Space']),
  type: anywhere(['A–Z', '0–9']),
  help: anywhere(['?']),
} satisfies Record<string, KeyRow>;

export type Command = keyof typeof KEYS;

const ALIASES: Record<string, string> = { ' ': 'Space', '؟': '?' };
const OTHER_SCRIPT = /^[^\p{Script=Latin}\p{Script=Common}]/u;

/** The name of all letters, or of all digits, for a key that is one. */
const groupOf = (key: string): string => key.replace(/^\d$/, '0–9').replace(/^[A-Z]$/, 'A–Z');

/** A letter is the one that the layout types. Where that is not Latin, it is the one that QWERTY has on that key. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key in ALIASES) return ALIASES[key];
  // Greek and Hebrew keep a punctuation mark on Q.
  const isForeign = OTHER_SCRIPT.test(key) || (code === 'KeyQ' && ';:/'.includes(key));
  if (isForeign && code.startsWith('Key')) return code.slice(-1);
  return key.length === 1 ? key.toUpperCase() : key;
}

/** A handler gives this to leave its key to the next command that has it, and in the end to the browser. */
export const PASS_ON = Symbol('pass on');

export type KeyHandlers = Partial<Record<Command, ((key: string, event: KeyboardEvent) => unknown) | false>>;

interface Binding {
  handlers: KeyHandlers;
  /** Whether a key pressed on this element is for these handlers. */
  hears?: (target: Element) => boolean;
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

function handleKey(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || event.metaKey || target.matches(TAKES_EVERY_KEY)) return;
  const key = keyOf(event);
  if (key in OWN_KEYS && target.matches(OWN_KEYS[key])) return;

  const listening = [...bindings]
    .map(({ current }) => current)
    .filter(({ hears }) => (hears ? hears(target) : !target.closest('dialog')));
  for (const command of COMMANDS.filter((each) => matches(KEYS[each], event))) {
    const run = listening.map(({ handlers }) => handlers[command]).find(Boolean);
    if (!run) continue;
    const { repeats, once }: KeyRow = KEYS[command];
    const isFresh = (repeats || !event.repeat) && !(once && isSecondPress(event));
    if (!isFresh || run(key, event) !== PASS_ON) return event.preventDefault();
  }
}

/** Binds commands for as long as a component is on screen: wherever `hears` says, or else outside any dialog. */
export function useKeys(handlers: KeyHandlers, hears?: Binding['hears']): void {
  const binding = useRef<Binding>({ handlers, hears });
  useLayoutEffect(() => {
    binding.current = { handlers, hears };
  });
  useLayoutEffect(() => {
    bindings.add(binding);
    document.addEventListener('keydown', handleKey);
    return () => {
      bindings.delete(binding);
      if (bindings.size === 0) document.removeEventListener('keydown', handleKey);
    };
  }, []);
}

/** The commands that the screen has now, in the table's order. */
export const boundCommands = (): Command[] =>
  COMMANDS.filter((command) => [...bindings].some(({ current }) => current.handlers[command]));
