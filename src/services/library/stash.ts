import type { GameRecord } from '../../formats/record/types';

// IndexedDB cannot finish a write in a page that is closing. localStorage can, so a game whose save is
// still under way waits there for the next visit. Where that is blocked too, nothing more can be done.

const PREFIX = 'hindsight.unsaved.';

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const stash = (record: GameRecord): void =>
  attempt(() => localStorage.setItem(PREFIX + record.id, JSON.stringify(record)));

export const unstash = (id: string): void => attempt(() => localStorage.removeItem(PREFIX + id));

export const stashedTexts = (): string[] =>
  attempt(() =>
    Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? (localStorage.getItem(key) ?? []) : [],
    ),
  ) ?? [];
