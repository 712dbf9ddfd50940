import { useLayoutEffect, useRef, type RefObject } from 'react';
import { isSecondPress } from './freshPress';

// The one table of keys. A screen binds the commands that it has with `useKeys`, and the list of keys shows those.

export const KEY_GROUPS = [
  'On the board',
  'Off the board',
  'In a list',
  'Anywhere',
  'In the inspector',
] as const;

export interface KeyRow {
  /** As `keyOf` names them, or as `groupOf` does. */
  keys: readonly string[];
  does: string;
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
  (keys: string[], does: string, more?: Partial<KeyRow>): KeyRow => ({ keys, does, group, ...more });
const [onBoard, offBoard, inList, anywhere] = KEY_GROUPS.map(rowIn);

/** Where two commands that are bound share a key, the earlier one gets it. */
export const KEYS = {
  switchTab: { keys: SIDEWAYS, does: 'Previous or next tab, when on a tab', group: 'In the inspector' },
  closeInspector: { keys: ['Escape'], does: 'Close it', group: 'In the inspector' },

  stepFinished: anywhere(SIDEWAYS, 'Step back or forward. On the board, hold Shift to move along the row', {
    repeats: true,
    withoutShift: true,
  }),

  move: onBoard([...SIDEWAYS, ...UPRIGHT], 'Move a cell; with Shift, ten', { repeats: true, withCtrl: true }),
  page: onBoard(['PageUp', 'PageDown'], 'Move ten rows', { repeats: true }),
  edge: onBoard(['Home', 'End'], 'Start or end of the row; with Ctrl, of the board', { withCtrl: true }),
  choose: onBoard(ENTER, 'Choose the cell'),
  fire: onBoard(ENTER, 'Fire'),
  target: onBoard(ENTER, 'Mark or unmark a target'),
  place: onBoard(ENTER, 'Pick up or put down a ship'),
  open: onBoard(ENTER, 'Open a cell, or chord a number'),
  flag: onBoard(['F'], 'Flag or unflag'),
  question: onBoard(['Q'], 'Question mark'),
  chord: onBoard(['C'], 'Chord'),
  setCell: onBoard(ENTER, 'Give the cell the chosen value'),
  setNumber: onBoard([...'012345678'], 'Show that number'),
  setMine: onBoard(['M'], 'Known mine'),
  cover: onBoard(['H', 'Delete', 'Backspace'], 'Cover the cell'),

  pick: inList(UPRIGHT, 'Previous or next row', { repeats: true }),

  volley: anywhere(['F'], 'Fire the volley', { once: true }),
  turn: anywhere(['R'], 'Turn the selected ship'),
  letGo: anywhere(['Escape'], 'Let go of the ship'),
  markMiss: anywhere(['M'], 'Mark a miss', { once: true }),
  markHit: anywhere(['H'], 'Mark a hit', { once: true }),
  markSunk: anywhere(['S'], 'Mark a sinking', { once: true }),
  undo: anywhere(['Z'], 'Undo, with Ctrl or without', { withCtrl: true }),
  hint: anywhere(['H'], 'Hint'),
  newGame: anywhere(['N', 'F2'], 'New game'),
  undoRestart: anywhere(['U'], 'Undo a restart'),
  step: offBoard(SIDEWAYS, 'Step back or forward', { repeats: true }),
  jump: offBoard(['Home', 'End'], 'First or last step'),
  autoplay: offBoard(['Space'], 'Autoplay or pause'),
  type: anywhere(['A–Z', '0–9'], 'Start typing a cell, like B7'),
  help: anywhere(['?'], 'This list'),
} satisfies Record<string, KeyRow>;

export type Command = keyof typeof KEYS;

const ALIASES: Record<string, string> = { ' ': 'Space', '؟': '?' };
const OTHER_SCRIPT = /^[^\p{Script=Latin}\p{Script=Common}]/u;

/** The name of all letters, or of all digits, for a key that is one. */
export const groupOf = (key: string): string => key.replace(/^\d$/, '0–9').replace(/^[A-Z]$/, 'A–Z');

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
