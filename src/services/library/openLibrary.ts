import { parseRecord } from '../../formats/record/files';
import type { CheckedRecord } from '../../formats/record/types';
import { ok } from '../../lib/result';
import { createLibrary } from './createLibrary';
import { stashedTexts, unstash } from './stash';
import type { PageLibrary, UnsavedGame } from './types';

/** Games whose latest state is not in the database yet, by id. */
export type Unsaved = Map<string, CheckedRecord>;

/**
 * The library, once it has taken in whatever a closing page left half saved. What it cannot take in
 * stays in `unsaved`: it can still be loaded, and is tried again whenever another game is saved.
 */
export async function openLibrary(unsaved: Unsaved, library = createLibrary()): Promise<PageLibrary> {
  let isRetrying = false;

  function forget(id: string): void {
    unsaved.delete(id);
    unstash(id);
  }

  async function retry(games: CheckedRecord[]): Promise<UnsavedGame[]> {
    const refused: UnsavedGame[] = [];
    isRetrying = true;
    for (const checked of games) {
      const saved = await library.save(checked);
      const kept = saved.ok && saved.value === 'overtaken' ? await library.adopt(checked) : saved;
      if (!kept.ok) refused.push({ checked, cause: kept.error.message });
      else if (unsaved.get(checked.record.id) === checked) forget(checked.record.id);
    }
    isRetrying = false;
    return refused;
  }

  const leftBehind = stashedTexts()
    .map(parseRecord)
    .flatMap((parsed) => (parsed.ok && !unsaved.has(parsed.value.record.id) ? [parsed.value] : []))
    .sort((a, b) => a.record.createdAt - b.record.createdAt);
  for (const checked of leftBehind) unsaved.set(checked.record.id, checked);
  await retry(leftBehind);

  library.subscribe(({ id, change, elsewhere }) => {
    if (change === 'removed') forget(id);
    if (change === 'saved' && !elsewhere && !isRetrying) {
      void retry([...unsaved.values()].filter(({ record }) => record.id !== id));
    }
  });

  return {
    ...library,
    stillUnsaved: () => retry([...unsaved.values()].filter(({ record }) => record.moves.length > 0)),
    async load(id) {
      const waiting = unsaved.get(id);
      return waiting ? ok(waiting) : library.load(id);
    },
  };
}
