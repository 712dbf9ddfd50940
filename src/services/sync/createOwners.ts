import type { SignIn } from '../../formats/api/profiles';
import { ok, type Result } from '../../lib/result';
import type { Account } from '../api/account';
import { readSession } from '../api/storedSecrets';
import { deleteGame, type Transaction } from '../library/database';
import type { Library, Tell } from '../library/types';
import type { LocalValues } from '../localValues';
import { inDoubt, isOnServer, readEntries, type Entry } from './entries';
import { inheritGames } from './releasedMarks';

/** How many of this browser's games are whose. */
export interface Holdings {
  /** In no profile. */
  unowned: number;
  /** The signed-in profile's, and held by the server just as they are here. */
  sent: number;
  /** The signed-in profile's, with something that the server lacks. */
  unsent: number;
  /** Another profile's. */
  others: number;
}

/** What signing in and out does to the games in this browser. A game that has an owner is offered to no other. */
export interface Owners {
  /** Resolves once the games of version 1 have their owner. */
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
  const ready = inheritGames(values, library);
  const currentEmail = (): string | null => readSession(values).email;

  async function forEachGame(work: Work): Promise<Result<unknown>> {
    const inherited = await ready();
    if (!inherited.ok) return inherited;
    return library.edit(async (transaction, tell) => {
      for (const entry of await readEntries(transaction))
        if (entry.stamp) await work(entry, transaction, tell);
      return ok(null);
    });
  }

  const giveUnownedTo = (owner: string | null): Promise<Result<unknown>> =>
    forEachGame(
      ({ id, note }, transaction) => note?.owner ?? transaction.objectStore('owners').put({ owner }, id),
    );

  // Tidying away someone else's game takes it from this browser, and not from their profile.
  library.subscribe(({ id, change, adopted }) => {
    const email = currentEmail();
    if (change !== 'removed' || adopted || !email) return;
    void library.edit(async (transaction) => {
      const owners = transaction.objectStore('owners');
      const owner = (await owners.get(id))?.owner;
      return ok(owner && owner !== email && (await owners.put({ owner }, id)));
    });
  });

  return {
    ready,
    addUnowned: () => giveUnownedTo(currentEmail()),

    async holdings() {
      const email = currentEmail();
      const counts: Holdings = { unowned: 0, sent: 0, unsent: 0, others: 0 };
      const counted = await forEachGame((game) => {
        const owner = game.note ? game.note.owner : email;
        if (owner === null) counts.unowned++;
        else if (owner !== email) counts.others++;
        else counts[isOnServer(game) ? 'sent' : 'unsent']++;
      });
      return counted.ok ? ok(counts) : counted;
    },

    async signIn(details, keepsGamesOut) {
      // First, as any tab may start to sync the moment that there is a session.
      const keptOut = keepsGamesOut ? await giveUnownedTo(null) : ok(null);
      if (!keptOut.ok) return keptOut;
      const reply = await account.signIn(details);
      if (reply.ok && !keepsGamesOut) await giveUnownedTo(currentEmail());
      return reply;
    },

    async signOut(removesGames) {
      const owner = currentEmail();
      const left = await forEachGame(async (game, transaction, tell) => {
        const isRemoved = removesGames && game.note?.owner === owner && isOnServer(game);
        // A game played while signed in is that profile's, even if it never reached the server.
        if (isRemoved || !game.note) await transaction.objectStore('owners').put({ owner }, game.id);
        if (!isRemoved) return;
        await deleteGame(transaction, game.id);
        tell(game.id, 'removed');
      });
      return left.ok || !removesGames ? ok(account.signOut()) : left;
    },

    async deleteProfile(freesGames) {
      const owner = currentEmail();
      const deleted = await account.deleteProfile();
      if (!deleted.ok) return deleted;
      await forEachGame(({ id, note = { owner } }, transaction) => {
        const left = freesGames ? { owner: null } : inDoubt(note);
        return note.owner === owner && transaction.objectStore('owners').put(left, id);
      });
      return deleted;
    },
  };
}
