import * as z from 'zod/mini';
import type { SignIn } from '@/formats/api/profiles';
import { namesOf } from '@/formats/record/record';
import { ok, type Result } from '@/lib/result';
import type { Account } from '@/services/api/account';
import { amendEverySeat, createSeats, readSession } from '@/services/api/storedSecrets';
import { readChecked } from '@/services/library/appendGame';
import { byId, deleteGame, type OwnerNote, type Transaction } from '@/services/library/database';
import type { Library, Tell } from '@/services/library/types';
import { localValue, type LocalValues } from '@/services/localValues';
import { currentOwner, isAnothers, ownerSchema } from '@/services/ownership';
import { inDoubt, isOnServer, lengthOf, readEntries, UNKNOWN_VERSION, type Entry } from './profileGames';

/** How many of this browser's games are whose. */
export interface Holdings {
  /** In no profile. A match under way counts, as it will be one. */
  unowned: number;
  /** The signed-in profile's, and held by the server just as they are here. */
  sent: number;
  /** The signed-in profile's, with something that the server lacks. */
  unsent: number;
  /** Another profile's. */
  others: number;
  /** The signed-in profile's matches under way. */
  matches: number;
}

/** What signing in and out does to the games and seats in this browser. One that has an owner is offered to no other. */
export interface Owners {
  /** Resolves once all that earlier releases stored has its owner. */
  ready(): Promise<Result<unknown>>;
  holdings(): Promise<Result<Holdings>>;
  /** Gives the recovery code, if this made the profile. The games with no owner join it, unless kept out. */
  signIn(details: SignIn, keepsGamesOut: boolean): Promise<Result<string | null>>;
  /** Gives the signed-in profile the games that were kept out of it. */
  addUnowned(): Promise<Result<unknown>>;
  /** Removes no game that the server lacks. If games cannot be removed, the player stays signed in. */
  signOut(removesGames: boolean): Promise<Result<unknown>>;
  /** The games here stay. Unless the player frees them, they still join no profile with another address. */
  deleteProfile(freesGames: boolean): Promise<Result<unknown>>;
}

type Work = (game: Entry, transaction: Transaction, tell: Tell) => unknown;

export function createOwners(values: LocalValues, library: Library, account: Account): Owners {
  const ready = inheritOwners(values, library);
  // A removed device runs no sync, and its seats are open to anyone until they have their owner.
  if (readSession(values).lapsedEmail) void ready();

  async function forEachGame(work: Work): Promise<Result<unknown>> {
    const inherited = await ready();
    if (!inherited.ok) return inherited;
    return library.edit(async (transaction, tell) => {
      for (const entry of await readEntries(transaction))
        if (entry.stamp) await work(entry, transaction, tell);
      return ok(null);
    });
  }

  async function addUnowned(): Promise<Result<unknown>> {
    const owner = currentOwner(values);
    const given = await forEachGame(
      ({ id, note }, transaction) => note.owner ?? transaction.objectStore('owners').put({ owner }, id),
    );
    amendEverySeat(values, (seat) => seat.owner === null && { owner });
    return given;
  }

  // Tidying away someone else's game takes it from this browser, and not from their profile.
  library.subscribe(({ id, change, adopted }) => {
    const email = currentOwner(values);
    if (change !== 'removed' || adopted || !email) return;
    void library.edit(async (transaction) => {
      const owners = transaction.objectStore('owners');
      const owner = (await owners.get(id))?.owner ?? null;
      return ok(isAnothers(owner, email) && (await owners.put({ owner }, id)));
    });
  });

  return {
    ready,
    addUnowned,

    async holdings() {
      const email = currentOwner(values);
      const counts: Holdings = { unowned: 0, sent: 0, unsent: 0, others: 0, matches: 0 };
      const counted = await forEachGame((game) => {
        const owner = game.note.owner;
        if (owner === null) counts.unowned++;
        else if (owner !== email) counts.others++;
        else counts[isOnServer(game) ? 'sent' : 'unsent']++;
      });
      for (const { owner, standing, saved } of createSeats(values).all()) {
        if (standing !== 'live' || saved) continue;
        if (!owner) counts.unowned++;
        else if (owner === email) counts.matches++;
      }
      return counted.ok ? ok(counts) : counted;
    },

    async signIn(details, keepsGamesOut) {
      await ready();
      const reply = await account.signIn(details);
      if (!reply.ok) return reply;
      if (!keepsGamesOut) await addUnowned();
      return reply;
    },

    async signOut(removesGames) {
      const owner = currentOwner(values);
      const removed = await forEachGame(async (game, transaction, tell) => {
        if (!removesGames || game.note.owner !== owner || !isOnServer(game)) return;
        await transaction.objectStore('owners').put({ owner }, game.id);
        await deleteGame(transaction, game.id);
        tell(game.id, 'removed');
      });
      if (!removed.ok && removesGames) return removed;
      return ok(account.signOut());
    },

    async deleteProfile(freesGames) {
      const owner = currentOwner(values);
      const deleted = await account.deleteProfile();
      if (!deleted.ok) return deleted;
      await forEachGame(({ id, note }, transaction) => {
        const left = freesGames ? { owner: null } : inDoubt(note);
        return note.owner === owner && transaction.objectStore('owners').put(left, id);
      });
      if (freesGames) amendEverySeat(values, (seat) => seat.owner === owner && { owner: null });
      return deleted;
    },
  };
}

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
  const game = marks[id] && (await readChecked(transaction, {}, id, head));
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
function inheritOwners(values: LocalValues, library: Library): () => Promise<Result<unknown>> {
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
