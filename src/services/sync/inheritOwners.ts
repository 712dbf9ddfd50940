import * as z from 'zod/mini';
import { namesOf } from '@/formats/record/record';
import { ok, type Result } from '@/lib/result';
import { amendEverySeat, readSession } from '@/services/api/storedSecrets';
import { loadGame } from '@/services/library/appendGame';
import { byId, type OwnerNote, type Transaction } from '@/services/library/database';
import type { Library } from '@/services/library/types';
import { localValue, type LocalValues } from '@/services/localValues';
import { ownerSchema } from '@/services/ownership';
import { lengthOf, readEntries, UNKNOWN_VERSION } from './profileGames';

// Version 1 knew no owners. It kept a mark for each game in localStorage, and only while someone was signed in.
// Version 2 noted a game's owner only when it synced or its player signed out, and never noted a seat's.

/** `known`: the server had the game as it was here. The others: the server had yet to hear of it. */
const marksSchema = z.record(z.string(), z.enum(['known', 'renamed', 'removed']));

const inheritanceSchema = z.object({ owner: ownerSchema, marks: marksSchema });
type Inheritance = z.infer<typeof inheritanceSchema>;

/** An `Inheritance` until it is in the library, and `false` from then on. */
const pendingSchema = z.union([inheritanceSchema, z.literal(false)]);

const VERSION_1_MARKS = localValue('synced', marksSchema);
const VERSION_2_INHERITANCE = localValue('inherited', pendingSchema);
const INHERITANCE = localValue('inheritance', pendingSchema);

async function noteFor(
  transaction: Transaction,
  id: string,
  { owner, marks }: Inheritance,
): Promise<OwnerNote> {
  const head = await transaction.objectStore('heads').get(id);
  if (!head) return marks[id] === 'removed' ? { owner, removed: true } : { owner };
  const game = marks[id] && (await loadGame(transaction, id));
  if (!game?.ok) return { owner };
  const { record } = game.value;
  if (marks[id] !== 'known') return { owner, names: { ...namesOf(record), title: undefined } };
  const agreed = { version: UNKNOWN_VERSION, stamp: head.revision, length: lengthOf(record) };
  return { owner, names: namesOf(record), agreed };
}

function noteInheritance(values: LocalValues): void {
  const { email, lapsedEmail } = readSession(values);
  const owner = email ?? lapsedEmail;
  const marks = (owner && VERSION_1_MARKS.read(values)) || {};
  if (!INHERITANCE.write(values, VERSION_2_INHERITANCE.read(values) || { owner, marks })) return;
  VERSION_2_INHERITANCE.write(values, false);
  VERSION_1_MARKS.write(values, null);
}

/**
 * Gives the games and seats that a release left with no owner to the profile that was signed in, or whose session the
 * server had ended. Who that is gets noted at once, before anyone else can sign in. The function returned does the rest.
 */
export function inheritOwners(values: LocalValues, library: Library): () => Promise<Result<unknown>> {
  if (INHERITANCE.read(values) === null) noteInheritance(values);

  return async () => {
    const inheritance = INHERITANCE.read(values);
    if (!inheritance) return ok(null);
    const noted = await library.edit(async (transaction) => {
      const owners = transaction.objectStore('owners');
      const notes = await byId<OwnerNote>(owners);
      const begun = (await readEntries(transaction)).filter(({ stamp }) => stamp).map(({ id }) => id);
      for (const id of new Set([...begun, ...Object.keys(inheritance.marks)])) {
        if (!notes.has(id)) await owners.put(await noteFor(transaction, id, inheritance), id);
      }
      return ok(notes);
    });
    // The game of a finished match says whose its seat was.
    const notes = noted.ok ? noted.value : undefined;
    amendEverySeat(
      values,
      ({ id, owner }) => owner === undefined && { owner: (notes?.get(id) ?? inheritance).owner },
    );
    if (noted.ok) INHERITANCE.write(values, false);
    return noted;
  };
}
