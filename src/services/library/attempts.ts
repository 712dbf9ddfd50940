import type { BattleshipRecord } from '../../formats/record/types';
import { attemptKey } from './storedGames';
import type { Library, PageLibrary } from './types';

/** The game to go back to, or else whether a new one is practice. */
export type NextAttempt = { id: string } | { practice: boolean };

async function practiceInProgress(library: Library, fleet: BattleshipRecord): Promise<string | undefined> {
  const listed = await library.listAll();
  for (const { id, practice, status, daily } of listed.ok ? listed.value : []) {
    if (!practice || status !== 'playing' || daily !== fleet.daily) continue;
    const game = await library.load(id);
    if (game.ok && attemptKey(game.value.record) === attemptKey(fleet)) return id;
  }
  return undefined;
}

/** Where a daily or shared fleet leads: to the first attempt, or if that is gone, to practice. */
export async function nextAttempt(library: PageLibrary, fleet: BattleshipRecord): Promise<NextAttempt> {
  const unsaved = (await library.stillUnsaved()).find(
    ({ checked }) => attemptKey(checked.record) === attemptKey(fleet),
  );
  if (unsaved) return { id: unsaved.checked.record.id };
  const first = await library.firstAttempt(fleet);
  if (!first.ok || !first.value) return { practice: false };
  const kept = await library.summaryOf(first.value);
  const id = kept.ok && kept.value ? first.value : await practiceInProgress(library, fleet);
  return id ? { id } : { practice: true };
}
