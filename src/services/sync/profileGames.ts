import type { ServerSummary } from '@/formats/api/games';
import { hasBegun, hasPlayOf } from '@/formats/record/compareRecords';
import { derivedId, namesOf, withChanges } from '@/formats/record/record';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { notSignedIn } from '@/services/api/account';
import type { ServerCopy } from '@/services/api/gamesApi';
import { loadGame, putGame } from '@/services/library/appendGame';
import { noteSyncedAttempt } from '@/services/library/attempts';
import { byId, deleteGame, type Head, type OwnerNote, type Transaction } from '@/services/library/database';
import type { Library, Tell } from '@/services/library/types';

/** What this browser holds under an id: a game, a note of its owner, or both. */
export interface Entry {
  id: string;
  note: OwnerNote;
  /** New whenever the game changes here. Missing if no game that has begun has this id. */
  stamp?: string;
}

/** The first release noted that the server had a game, but not how it stood there. */
export const UNKNOWN_VERSION = 'unknown';

/** Of a game that the profile lacks. One that was deleted under the first release stays on other devices. */
export const NO_VERSION = 'none';

/** The revision alone could come round again, in a database that was put back from a backup. */
export const versionOf = (game?: ServerSummary): string =>
  game ? [game.revision, game.moveCount, game.status, game.playedAt, game.name].join() : NO_VERSION;

export const serverIdOf = ({ id, note }: Entry): string => note.serverId ?? id;

export const wasConfirmed = ({ agreed }: OwnerNote): boolean =>
  agreed !== undefined && ![UNKNOWN_VERSION, NO_VERSION].includes(agreed.version);

/** The same note, no longer vouching that the server has the game as it is here. */
export const inDoubt = (note: OwnerNote): OwnerNote => ({
  ...note,
  agreed: note.agreed && { ...note.agreed, stamp: '' },
});

/** It grows with every move, and with a resignation. */
export const lengthOf = (record: GameRecord): number =>
  record.moves.length + Number(record.kind === 'battleship' && record.resigned !== null);

/** Whether the server has said that it holds this game just as it is here. */
export const isOnServer = ({ note, stamp }: Entry): boolean =>
  wasConfirmed(note) && note.agreed?.stamp === stamp;

const UNOWNED: OwnerNote = { owner: null };

const stampOf = (head?: Head): string | undefined =>
  head?.untouchedSince === undefined ? head?.revision : undefined;

const readEntry = async (transaction: Transaction, id: string): Promise<Entry> => ({
  id,
  note: (await transaction.objectStore('owners').get(id)) ?? UNOWNED,
  stamp: stampOf(await transaction.objectStore('heads').get(id)),
});

/** Those with these ids, or all. */
export async function readEntries(transaction: Transaction, ids?: string[]): Promise<Entry[]> {
  if (ids) return Promise.all(ids.map((id) => readEntry(transaction, id)));
  const notes = await byId<OwnerNote>(transaction.objectStore('owners'));
  const heads = await byId<Head>(transaction.objectStore('heads'));
  const all = new Set([...notes.keys(), ...heads.keys()]);
  return [...all].map((id) => ({ id, note: notes.get(id) ?? UNOWNED, stamp: stampOf(heads.get(id)) }));
}

export interface OwnEntry extends Entry {
  /** Whether it has another id here than it should, such as a line of play that the server kept as a new game. */
  isMisplaced: boolean;
}

export interface LocalCopy {
  id: string;
  note: OwnerNote;
  stamp: string;
  checked: CheckedRecord;
}

/**
 * One profile's games in this browser. The player plays on while a request is under way, so whatever
 * replaces or removes a game first checks, in the same transaction, that it is still as it was read.
 */
export interface ProfileGames {
  /** Those with these ids, or all. */
  entries(ids?: string[]): Promise<Result<OwnEntry[]>>;
  /** Gives `null` if the game has gone. */
  open(id: string): Promise<Result<LocalCopy | null>>;
  amend(ids: string[], change: (note: OwnerNote) => OwnerNote): Promise<Result<unknown>>;
  /** Notes that the server has all of our copy, and takes the server's in its place. */
  agree(ours: LocalCopy, theirs: ServerCopy): Promise<Result<unknown>>;
  /** Takes in a game that was not here. Gives `true` if it was here after all, with no owner. */
  receive(theirs: ServerCopy): Promise<Result<boolean>>;
  /** Removes a game that was deleted from the profile. */
  drop(ours: LocalCopy): Promise<Result<unknown>>;
  /** Notes that the server has heard of a deletion. */
  settleRemoval(id: string): Promise<Result<unknown>>;
}

interface Parts {
  library: Library;
  owner: string;
  isSignedIn(): boolean;
  isOnScreen(id: string): boolean;
}

export function createProfileGames({ library, owner, isSignedIn, isOnScreen }: Parts): ProfileGames {
  const edit: Library['edit'] = (work) =>
    library.edit(async (transaction, tell) => (isSignedIn() ? work(transaction, tell) : notSignedIn));

  const isTaken = ({ note, stamp }: Entry): boolean =>
    note.owner === null ? stamp !== undefined : note.owner !== owner;

  /** A game has its profile's id here too, unless someone else's game has that: the two are never merged. */
  async function homeOf(transaction: Transaction, serverId: string): Promise<Entry> {
    const entry = await readEntry(transaction, serverId);
    return isTaken(entry) ? homeOf(transaction, derivedId(owner + serverId)) : entry;
  }

  const isVacant = ({ note, stamp }: Entry): boolean => !stamp && !note.removed;

  const noteOf = (id: string, stamp: string, { summary, checked: { record } }: ServerCopy): OwnerNote => ({
    owner,
    ...(summary.id !== id && { serverId: summary.id }),
    names: namesOf(record),
    agreed: { version: versionOf(summary), stamp, length: lengthOf(record) },
  });

  async function store(transaction: Transaction, tell: Tell, id: string, theirs: ServerCopy): Promise<void> {
    const checked = withChanges(theirs.checked, { id });
    if (hasBegun(checked.record)) {
      await putGame(transaction, checked, 0);
      await noteSyncedAttempt(transaction, checked.record, owner);
      tell(id, 'saved');
    }
    const { stamp = '' } = await readEntry(transaction, id);
    await transaction.objectStore('owners').put(noteOf(id, stamp, theirs), id);
  }

  async function remove(transaction: Transaction, tell: Tell, id: string): Promise<void> {
    await deleteGame(transaction, id);
    await transaction.objectStore('owners').put({ owner }, id);
    tell(id, 'removed');
  }

  async function open(transaction: Transaction, id: string): Promise<Result<LocalCopy | null>> {
    const { note, stamp } = await readEntry(transaction, id);
    if (!stamp) return ok(null);
    const checked = await loadGame(transaction, id);
    return checked.ok ? ok({ id, note, stamp, checked: checked.value }) : checked;
  }

  return {
    entries: (ids) =>
      edit(async (transaction) => {
        const own: OwnEntry[] = [];
        for (const entry of await readEntries(transaction, ids)) {
          const { id, note, stamp } = entry;
          if (note.owner !== owner) continue;
          const home =
            note.serverId && stamp && !isOnScreen(id) ? await homeOf(transaction, note.serverId) : entry;
          own.push({ id, note, stamp, isMisplaced: home.id !== id });
        }
        return ok(own);
      }),

    open: (id) => edit((transaction) => open(transaction, id)),

    amend: (ids, change) =>
      edit(async (transaction) => {
        const owners = transaction.objectStore('owners');
        for (const id of ids) await owners.put(change((await owners.get(id)) ?? { owner }), id);
        return ok(null);
      }),

    agree: (ours, theirs) =>
      edit<unknown>(async (transaction, tell) => {
        const { id } = ours;
        const owners = transaction.objectStore('owners');
        const { note, stamp } = await readEntry(transaction, id);
        const asSent = noteOf(id, ours.stamp, { ...theirs, checked: ours.checked });
        if (stamp !== ours.stamp) return ok(await owners.put({ ...asSent, removed: note.removed }, id));

        // The board must not change to another game under the player's hand.
        const home = isOnScreen(id) ? { id, note } : await homeOf(transaction, theirs.summary.id);
        if (home.id !== id) await remove(transaction, tell, id);
        else if (theirs.checked === ours.checked) return ok(await owners.put(asSent, id));
        return ok((home.id === id || isVacant(home)) && (await store(transaction, tell, home.id, theirs)));
      }),

    receive: (theirs) =>
      edit(async (transaction, tell) => {
        const { id } = theirs.summary;
        const { note } = await readEntry(transaction, id);
        const keptOut = note.owner === null ? await open(transaction, id) : ok(null);
        if (keptOut.ok && keptOut.value && hasPlayOf(theirs.checked.record, keptOut.value.checked.record)) {
          await transaction.objectStore('owners').put({ owner }, id);
          return ok(true);
        }
        const home = await homeOf(transaction, id);
        if (isVacant(home)) await store(transaction, tell, home.id, theirs);
        return ok(false);
      }),

    drop: ({ id, stamp }) =>
      edit(async (transaction, tell) =>
        ok((await readEntry(transaction, id)).stamp === stamp && (await remove(transaction, tell, id))),
      ),

    settleRemoval: (id) =>
      edit(async (transaction) => {
        const { note, stamp } = await readEntry(transaction, id);
        // Where Undo has put it back meanwhile, it is sent again as a new game.
        const { serverId, names }: Partial<OwnerNote> = stamp ? note : {};
        return ok(await transaction.objectStore('owners').put({ owner, serverId, names }, id));
      }),
  };
}
