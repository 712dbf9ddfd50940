import { useLayoutEffect, useRef, type RefObject } from 'react';
import { isSecondPress } from './freshPress';
import { groupOf, keyOf, KEYS, type Command, type KeyRow } from './keys';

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
