import type { SignIn } from '@/formats/api/profiles';
import { ok, type Result } from '@/lib/result';
import type { Account } from '@/services/api/account';
import { amendEverySeat, createSeats, readSession } from '@/services/api/storedSecrets';
import { deleteGame, type Transaction } from '@/services/library/database';
import type { Library, Tell } from '@/services/library/types';
import type { LocalValues } from '@/services/localValues';
import { currentOwner, isAnothers } from '@/services/ownership';
import { inheritOwners } from './inheritOwners';
import { inDoubt, isOnServer, readEntries, type Entry } from './profileGames';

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
