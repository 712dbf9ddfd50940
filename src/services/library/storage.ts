import type { CheckedRecord } from '../../formats/record/types';
import { fail, type Result } from '../../lib/result';
import type { Unsaved } from './openLibrary';
import { stash, unstash } from './stash';
import type { PageLibrary, SaveOutcome } from './types';

export interface GameStorage {
  /** Loads on first use. It rejects only when its code cannot be fetched. */
  library(): Promise<PageLibrary>;
  /** `Library.save`, made to outlast a reload, and tried again once a later save succeeds. */
  saveGame(checked: CheckedRecord): Promise<Result<SaveOutcome>>;
}

export const libraryUnavailable = fail('library-unavailable', 'Part of the app could not be fetched.');

const fetchLibrary = async (unsaved: Unsaved): Promise<PageLibrary> =>
  (await import(/* webpackChunkName: "library" */ './openLibrary')).openLibrary(unsaved);

export function createGameStorage(open = fetchLibrary): GameStorage {
  const unsaved: Unsaved = new Map();
  let opening: Promise<PageLibrary> | undefined;

  const library = (): Promise<PageLibrary> =>
    (opening ??= open(unsaved).catch((error: unknown) => {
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
    if (saved.ok && unsaved.get(id) === checked) {
      unsaved.delete(id);
      unstash(id);
    }
    return saved;
  }

  // Phones may end a hidden page without a `pagehide`.
  const stashAll = (): void => unsaved.forEach(({ record }) => stash(record));
  globalThis.addEventListener?.('pagehide', stashAll);
  globalThis.document?.addEventListener('visibilitychange', stashAll);

  return { library, saveGame };
}
