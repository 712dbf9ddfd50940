import type { ServerSummary } from '@/formats/api/games';
import type { GameRecord } from '@/formats/record/types';
import { byId, type Head, type OwnerNote, type Transaction } from '@/services/library/database';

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

export const readEntry = async (transaction: Transaction, id: string): Promise<Entry> => ({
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
