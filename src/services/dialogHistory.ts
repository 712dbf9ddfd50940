/*
 * Back closes a dialog. The first dialog on a page adds a second history entry with the same address, for Back to undo.
 *
 * Closing the dialog by hand leaves that entry in place. Taking it out needs `history.back()`, which acts later, and
 * would undo a link inside the dialog or a redirect that follows it. The next dialog uses the entry again, and while
 * none is open, Back and Forward pass over the pair as if it were one.
 */
import { currentEntry, keepInEntry, onAddressChange, writeEntry, type Entry } from './navigate';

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
