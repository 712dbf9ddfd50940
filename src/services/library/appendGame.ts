import { checkRecord } from '@/formats/record/checkRecord';
import { compareRecords, hasBegun, haveSameDetails } from '@/formats/record/compareRecords';
import { showingsOf } from '@/formats/record/hiders';
import { continueRecord, derivedId, guessIn, mergeRecords, withChanges } from '@/formats/record/record';
import { summarise } from '@/formats/record/summarise';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import type { HabitName } from '@/rules/battleship/habits';
import type { Owner } from '@/services/ownership';
import { isRepeatedAttempt } from './attempts';
import {
  dropOldUntouchedGames,
  readGame,
  writeGame,
  writeShowings,
  type AnyTransaction,
  type Transaction,
} from './database';
import type { Adoption, Stored } from './types';

/** The game that this tab last read or wrote. It spares reading a long game back at every move. */
export interface Memory {
  revision?: string;
  record?: GameRecord;
}

type Appended = Stored | 'precedes' | 'diverges';

export const noSuchGame = fail({ code: 'no-such-game' });

/** Reads and checks a whole stored game. */
export async function loadGame(
  transaction: AnyTransaction,
  id: string,
  memory: Memory = {},
): Promise<Result<CheckedRecord>> {
  const head = await transaction.objectStore('heads').get(id);
  if (!head) return noSuchGame;
  const checked = checkRecord(await readGame(transaction, id, head));
  if (checked.ok) Object.assign(memory, { revision: head.revision, record: checked.value.record });
  return checked;
}

async function storedRecord(
  transaction: Transaction,
  memory: Memory,
  id: string,
): Promise<Result<GameRecord | undefined>> {
  const head = await transaction.objectStore('heads').get(id);
  if (!head) return ok(undefined);
  if (head.revision === memory.revision) return ok(memory.record);
  const checked = await loadGame(transaction, id, memory);
  return checked.ok ? ok(checked.value.record) : checked;
}

/** A game that a profile has deleted is still that profile's if it comes back. */
async function noteOwner(transaction: Transaction, id: string, owner: Owner): Promise<void> {
  const owners = transaction.objectStore('owners');
  if (!(await owners.get(id))?.owner) await owners.put({ owner }, id);
}

/** Stores a record's head, its summary, the fleets that it showed, and its moves from `firstNew` on, if any. */
export async function putGame(
  transaction: Transaction,
  checked: CheckedRecord,
  firstNew = Infinity,
  memory: Memory = {},
): Promise<void> {
  const { moves, ...fields } = checked.record;
  const revision = freshId();
  const untouched = !hasBegun(checked.record) && { untouchedSince: Date.now() };
  await writeGame(transaction, fields.id, { fields, revision, ...untouched }, moves, firstNew);
  Object.assign(memory, { revision, record: checked.record });
  if (untouched) return dropOldUntouchedGames(transaction);

  const summaries = transaction.objectStore('summaries');
  const { review, accuracy } = (await summaries.get(fields.id)) ?? {};
  const summary = summarise(checked);
  await summaries.put({ ...summary, review, accuracy });
  if (summary.status !== 'playing') await writeShowings(transaction, fields.id, showingsOf(checked));
}

/** A game takes one guess at its hider's habit, for good. Gives whether this was it. */
export async function keepGuess(
  transaction: Transaction,
  stored: GameRecord,
  guess?: HabitName,
): Promise<boolean> {
  const marked = guess && !guessIn(stored) && checkRecord({ ...stored, guess });
  if (!marked || !marked.ok) return false;
  await putGame(transaction, marked.value);
  return true;
}

/**
 * Compares with what is stored and writes in the same transaction, so that no tab can undo another's move.
 * A `copy`, from a file or a server, may be old, so where the play is the same it changes not even a name.
 * A game that begins with this write becomes `owner`'s.
 */
export async function appendGame(
  transaction: Transaction,
  memory: Memory,
  checked: CheckedRecord,
  source: 'play' | 'copy',
  owner: Owner,
): Promise<Result<Appended>> {
  const { record } = checked;
  const found = await storedRecord(transaction, memory, record.id);
  if (!found.ok) return found;
  const stored = found.value;
  const relation = stored ? compareRecords(record, stored) : 'extends';
  if (relation === 'precedes' || relation === 'diverges') return ok(relation);
  if (stored && relation === 'equals' && source === 'copy')
    return ok((await keepGuess(transaction, stored, guessIn(record))) ? 'amended' : 'unchanged');

  // Here only renaming sets a title: a tab that still holds one that was cleared must not bring it back.
  const join = source === 'play' ? continueRecord : mergeRecords;
  const joined = stored ? join(stored, withChanges(checked, { title: null })) : checked;
  const begins = hasBegun(joined.record) && !(stored && hasBegun(stored));
  if (begins) await noteOwner(transaction, record.id, owner);
  const isRepeat = begins && (await isRepeatedAttempt(transaction, joined.record, owner));
  const merged = isRepeat ? withChanges(joined, { practice: true }) : joined;
  if (stored && relation === 'equals' && haveSameDetails(merged.record, stored)) return ok('unchanged');
  await putGame(transaction, merged, stored?.moves.length ?? 0, memory);
  return ok(!stored ? 'added' : relation === 'equals' ? 'amended' : 'extended');
}

/** The same copy always forks to the same id, so taking it in again finds it there. */
export async function adoptGame(
  transaction: Transaction,
  checked: CheckedRecord,
  owner: Owner,
  forked = false,
): Promise<Adoption> {
  const { id } = checked.record;
  const appended = await appendGame(transaction, {}, checked, 'copy', owner);
  if (!appended.ok || appended.value === 'diverges') {
    // Another line of a game has the same owner. The other seat of a match need not.
    const line = 'ownSeat' in checked.record ? undefined : await transaction.objectStore('owners').get(id);
    return adoptGame(
      transaction,
      withChanges(checked, { id: derivedId(id) }),
      line ? line.owner : owner,
      true,
    );
  }
  if (appended.value === 'precedes') return { id, outcome: 'unchanged' };
  return { id, outcome: forked && appended.value === 'added' ? 'forked' : appended.value };
}
