// The fleets that finished games have shown. They are indexed, so that a large library is no slower to ask.
import { checkRecord } from '@/formats/record/checkRecord';
import { hiderKindOf, pastOf, remembered, type Recall, type Showing } from '@/formats/record/hiders';
import { MAX_PAST_GAMES, type PastGame } from '@/rules/battleship/types';
import type { Owner } from '@/services/ownership';
import { putGame } from './appendGame';
import { byId, readGame, type AnyTransaction, type OwnerNote, type Transaction } from './database';
import type { Tell } from './types';

/** More than are wanted, since forks and second tries count once. */
const SHOWINGS_READ = 2 * MAX_PAST_GAMES;

export async function readPast(
  transaction: AnyTransaction,
  recall: Recall,
  owner: Owner,
): Promise<PastGame[]> {
  const earlier = IDBKeyRange.bound([recall.series, -1], [recall.series, recall.before], false, true);
  const own: Showing[] = [];
  let cursor = await transaction.objectStore('showings').index('series').openCursor(earlier, 'prev');
  for (; cursor && own.length < SHOWINGS_READ; cursor = await cursor.continue()) {
    const note = await transaction.objectStore('owners').get(cursor.value.gameId);
    if ((note?.owner ?? null) === owner) own.push(cursor.value);
  }
  return pastOf(recall, own);
}

export async function readShowings(transaction: AnyTransaction, owner: Owner): Promise<Showing[]> {
  const notes = await byId<OwnerNote>(transaction.objectStore('owners'));
  const showings = await transaction.objectStore('showings').getAll();
  return showings.filter(({ gameId }) => (notes.get(gameId)?.owner ?? null) === owner);
}

/**
 * The mark is part of a record, so sync takes it to other devices. One mark hides all earlier games too, but
 * each that the Admiral has in mind gets one, so that deleting a game does not bring the rest back.
 */
export async function markForgotten(
  transaction: Transaction,
  tell: Tell,
  owner: Owner,
  forgottenAt: number,
): Promise<void> {
  const admirals = (await readShowings(transaction, owner)).filter(
    ({ hider }) => hiderKindOf(hider) === 'admiral',
  );
  const inMind = [...new Set(admirals.map(({ series }) => series))].flatMap((series) =>
    remembered(admirals.filter((showing) => showing.series === series)).slice(0, MAX_PAST_GAMES),
  );
  for (const { gameId } of inMind) {
    const head = await transaction.objectStore('heads').get(gameId);
    const marked = checkRecord({ ...(await readGame(transaction, gameId, head!)), forgottenAt });
    if (!marked.ok) continue;
    await putGame(transaction, marked.value);
    tell(gameId, 'saved');
  }
}
