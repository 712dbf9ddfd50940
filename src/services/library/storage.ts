import type { CheckedRecord } from '../../formats/record/types';
import { fail, type Result } from '../../lib/result';
import { stash, unstash } from './stash';
import type { Library, SaveOutcome } from './types';

export interface GameStorage {
  /** Loads on first use. It rejects only when its code cannot be fetched. */
  library(): Promise<Library>;
  /** `Library.save`, made to outlast a reload, and tried again once a later save succeeds. */
  saveGame(checked: CheckedRecord): Promise<Result<SaveOutcome>>;
}

export const libraryUnavailable = fail('library-unavailable', 'Part of the app could not be fetched.');

const fetchLibrary = async (): Promise<Library> =>
  (await import(/* webpackChunkName: "library" */ './openLibrary')).openLibrary();

export function createGameStorage(open = fetchLibrary): GameStorage {
  const unsaved = new Map<string, CheckedRecord>();
  const failed = new Set<string>();
  let opening: Promise<Library> | undefined;

  const library = (): Promise<Library> =>
    (opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));

  async function saveGame(checked: CheckedRecord): Promise<Result<SaveOutcome>> {
    const { id } = checked.record;
    unsaved.set(id, checked);
    const saved = await library().then(
      (games) => games.save(checked),
      () => libraryUnavailable,
    );
    if (unsaved.get(id) !== checked) return saved;
    if (!saved.ok) {
      failed.add(id);
      return saved;
    }
    unsaved.delete(id);
    unstash(id);
    for (const other of [...failed]) {
      failed.delete(other);
      if (unsaved.has(other)) void saveGame(unsaved.get(other)!);
    }
    return saved;
  }

  // Phones may end a hidden page without a `pagehide`.
  const stashAll = (): void => unsaved.forEach(({ record }) => stash(record));
  globalThis.addEventListener?.('pagehide', stashAll);
  globalThis.document?.addEventListener('visibilitychange', stashAll);

  return { library, saveGame };
}
