// Whose a thing is gets decided here, at the moment that it is made. Whoever stores the thing stores its owner too.
import * as z from 'zod/mini';
import type { GameRecord } from '@/formats/record/types';
import { ownerOfRoomGame, ownerOfSeat, readSession } from './api/storedSecrets';
import { localValue, type LocalValues } from './localValues';

/** A profile's address, or `null` for a thing that is in no profile. */
export type Owner = string | null;

export const ownerSchema = z.nullable(z.string());

/** The owner of whatever is made now. */
export const currentOwner = (values: LocalValues): Owner => readSession(values).email;

/** Whether a thing belongs to a profile other than the one that is signed in. */
export const isAnothers = (owner: Owner | undefined, signedIn: Owner): boolean =>
  Boolean(signedIn && owner && owner !== signedIn);

/** Stricter, for what would leave the browser: with nobody signed in, every profile's things are withheld. */
export const isWithheld = (owner: Owner | undefined, signedIn: Owner): boolean =>
  Boolean(owner && owner !== signedIn);

/** By game id. The library may take such a game only after someone else has signed in. */
const UNSAVED_OWNERS = localValue('unsavedOwners', z.record(z.string(), ownerSchema));

/** A game can reach the library long after it was made: when its match ends, or when storage has room again. */
export function ownerOfGame(values: LocalValues, record: GameRecord): Owner {
  const unsaved = UNSAVED_OWNERS.read(values) ?? {};
  if (record.id in unsaved) return unsaved[record.id];
  const seatOwner = ('ownSeat' in record ? ownerOfSeat : ownerOfRoomGame)(values, record.id);
  return seatOwner === undefined ? currentOwner(values) : seatOwner;
}

/** Remembers the owner of a game that the library has refused. */
export function noteUnsaved(values: LocalValues, id: string, owner: Owner): void {
  const unsaved = UNSAVED_OWNERS.read(values) ?? {};
  if (!(id in unsaved)) UNSAVED_OWNERS.write(values, { ...unsaved, [id]: owner });
}

/** The library has the game now, and its owner with it. */
export function noteSaved(values: LocalValues, id: string): void {
  const { [id]: noted, ...others } = UNSAVED_OWNERS.read(values) ?? {};
  if (noted !== undefined) UNSAVED_OWNERS.write(values, others);
}
