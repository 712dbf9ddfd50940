/*
 * The one place that changes the address. Routes live in the fragment, query and all, so that any static host serves them.
 *
 * Browsers limit changes to the history. Safari throws after 100 in 10 seconds, or in 30 in its older versions, and Chrome
 * ignores the rest. So the page follows a change at once, and the browser is told as soon as it will listen.
 */

interface Entry {
  href: string;
  /** What the page keeps for Back and a reload. */
  state: Record<string, unknown> | null;
}

/** So many changes go at once. Then a held key gets one for each gap, which leaves some over for links and dialogs. */
const BURST = 25;
const GAP_MS = 500;

/** What the browser has yet to be told, oldest first. */
let waiting: (Entry & { replace: boolean })[] = [];
/** How much of the burst is used up. Each gap gives one back. */
let spent = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const currentEntry = (): Entry => waiting.at(-1) ?? { href: location.href, state: history.state };

/** The route, with its query. */
export const currentPath = (): string => `/${new URL(currentEntry().href).hash.replace(/^#?\/?/, '')}`;

export function onAddressChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

const announce = (): void => void dispatchEvent(new HashChangeEvent('hashchange'));

function browserTakes({ href, state, replace }: (typeof waiting)[number]): boolean {
  try {
    history[replace ? 'replaceState' : 'pushState'](state, '', href);
    return location.href === href && JSON.stringify(history.state) === JSON.stringify(state);
  } catch {
    return false;
  }
}

function tellBrowser(): void {
  for (; waiting.length > 0 && browserTakes(waiting[0]); spent++) waiting.shift();
}

function afterGap(): void {
  spent = Math.max(0, Math.min(spent, BURST) - 1);
  tellBrowser();
  timer = spent > 0 || waiting.length > 0 ? setTimeout(afterGap, GAP_MS) : undefined;
}

/** Adds an entry to the history, or replaces the current one. It tells no listener: `navigate` does. */
function writeEntry({ href, state }: Entry, { replace = false } = {}): void {
  const replaced = replace ? waiting.pop() : undefined;
  waiting.push({ href, state, replace: replaced?.replace ?? replace });
  if (!replace || spent < BURST) tellBrowser();
  timer ??= setTimeout(afterGap, GAP_MS);
}

/** Adds to what the current entry keeps. */
export function keepInEntry(values: Entry['state']): void {
  const { href, state } = currentEntry();
  writeEntry({ href, state: { ...state, ...values } }, { replace: true });
}

/**
 * `onlyFrom` is for a change that a timer makes, and says how the address must still begin. The browser announces
 * Back or a typed address a moment after it happens, and a change made in that moment would undo it.
 */
export function navigate(to: string, { replace = false, onlyFrom = '' } = {}): void {
  if (!currentPath().startsWith(onlyFrom)) return;
  const { href } = new URL(`#${to}`, location.href);
  writeEntry({ href, state: replace ? currentEntry().state : null }, { replace });
  announce();
}

/** A link that the browser followed by itself would jump ahead of the changes that wait. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#/"]');
  const opensElsewhere =
    event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button !== 0;
  if (!link || link.target || opensElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  navigate(link.hash.slice(1), { replace: link.href === currentEntry().href });
}

/** Back, Forward or a typed address has left the entry that the changes were for. */
function dropWaiting(): void {
  // The browser announces nothing if its own address is the same as before.
  if (waiting.length > 0) setTimeout(announce);
  waiting = [];
}

/** For as long as the app runs. Returns a function that stops it. */
export function watchAddress(): () => void {
  addEventListener('click', followLink);
  addEventListener('popstate', dropWaiting);
  addEventListener('pagehide', tellBrowser);
  return () => {
    removeEventListener('click', followLink);
    removeEventListener('popstate', dropWaiting);
    removeEventListener('pagehide', tellBrowser);
    clearTimeout(timer);
    [waiting, spent, timer] = [[], 0, undefined];
  };
}

/*
 * Back closes a dialog. The first dialog on a page adds a second history entry with the same address, for Back to undo.
 *
 * Closing the dialog by hand leaves that entry in place. Taking it out needs `history.back()`, which acts later, and
 * would undo a link inside the dialog or a redirect that follows it. The next dialog uses the entry again, and while
 * none is open, Back and Forward pass over the pair as if it were one.
 */

/** Shared by the two entries of a pair. */
interface Twin {
  id: number;
  isUpper: boolean;
}

/** The topmost is last. */
const closers: (() => void)[] = [];
let latest: Entry | undefined;

const twinOf = (entry?: Entry): Twin | undefined => entry?.state?.twin as Twin | undefined;

const noteEntry = (): void => void (latest = currentEntry());

function onTravel(): void {
  const left = latest;
  const [from, to] = [left, currentEntry()].map(twinOf);
  // Entering the same address again replaces the entry, and wipes its state.
  if (from?.isUpper && !to && left?.href === location.href) keepInEntry(left.state);
  if (left && from && to?.id === from.id && to.isUpper !== from.isUpper) {
    // A redirect may have changed one of the two since they were made.
    writeEntry({ href: left.href, state: { ...left.state, twin: to } }, { replace: true });
    if (closers.length === 0) history.go(to.isUpper ? 1 : -1);
    else if (!to.isUpper) {
      if (closers.length > 1) history.forward();
      closers.at(-1)!();
    }
  }
  noteEntry();
}

/** For as long as the app runs, since a pair outlives its dialog, and a reload. Returns a function that stops it. */
export function watchDialogHistory(): () => void {
  noteEntry();
  addEventListener('popstate', onTravel);
  const stopNoting = onAddressChange(noteEntry);
  return () => {
    removeEventListener('popstate', onTravel);
    stopNoting();
  };
}

/** Returns a function to call once the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  const { href, state } = currentEntry();
  if (!twinOf({ href, state })?.isUpper) {
    const id = Math.random();
    // Otherwise Back would also scroll to where the page stood when the pair was made.
    history.scrollRestoration = 'manual';
    keepInEntry({ twin: { id, isUpper: false } });
    writeEntry({ href, state: { ...state, twin: { id, isUpper: true } } });
  }
  noteEntry();
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}
