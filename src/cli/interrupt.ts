import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const LAST_WORD_MS = 2_000;

let lastWord: (() => Promise<unknown>) | undefined;

function leave(signal: NodeJS.Signals): void {
  const exit = (): never => process.exit(128 + constants.signals[signal]);
  if (!lastWord) return exit();
  setTimeout(exit, LAST_WORD_MS);
  void lastWord().finally(exit);
  // A second Ctrl+C does not wait.
  lastWord = undefined;
}

/** Makes Ctrl+C and its like exit in order. Left to itself, Node would skip the listeners to `exit`. */
export function exitOnInterrupt(): void {
  for (const signal of SIGNALS) process.off(signal, leave).on(signal, leave);
}

/** One thing to do first, which gets a moment and no more. */
export function beforeInterrupt(task: typeof lastWord): void {
  exitOnInterrupt();
  lastWord = task;
}
