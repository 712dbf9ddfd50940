import { parseRecord } from '../../formats/record/checkRecord';
import { createLibrary } from './createLibrary';
import { stashedTexts, unstash } from './stash';
import type { Library } from './types';

/** The library, once it has taken in whatever a closing page left half saved. */
export async function openLibrary(): Promise<Library> {
  const library = createLibrary();
  for (const text of stashedTexts()) {
    const checked = parseRecord(text);
    if (!checked.ok) continue;
    const saved = await library.save(checked.value);
    const kept = saved.ok && saved.value === 'overtaken' ? await library.adopt(checked.value) : saved;
    if (kept.ok) unstash(checked.value.record.id);
  }
  return library;
}
