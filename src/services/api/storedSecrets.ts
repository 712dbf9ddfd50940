import * as z from 'zod/mini';
import type { ShortCode } from '@/formats/api/matches';
import type { Session } from '@/formats/api/profiles';
import type { Draft } from '@/rules/battleship/types';
import { localValue, type LocalValues } from '@/services/localValues';
import type { Owner } from '@/services/ownership';

// The session's token and each seat's and room's secret, as this browser keeps them. The store is given only the facts.

export type StoredSession = Omit<Session, 'recoveryCode'>;

export interface SessionFacts {
  email: string | null;
  /** The address whose session the server ended, until the player signs in again or dismisses the news. */
  lapsedEmail: string | null;
}

const SESSION = localValue('session', z.object({ token: z.string(), email: z.string() }));
const LAPSED = localValue('lapsed', z.string());

/** The tokens of sessions that have ended here, and that the server has yet to revoke. */
export const ENDED_TOKENS = localValue('ended', z.array(z.string()));

/** The code itself is never stored: only whether the player has yet to say that they have kept it. */
export const RECOVERY_CODE_UNKEPT = localValue('recoveryCodeUnkept', z.boolean());

export const readToken = (values: LocalValues): string | undefined => SESSION.read(values)?.token;

export const readSession = (values: LocalValues): SessionFacts => ({
  email: SESSION.read(values)?.email ?? null,
  lapsedEmail: LAPSED.read(values),
});

/** Calls back whenever another tab signs in or out, or learns that the server has ended the session. */
export const onSessionChange = (values: LocalValues, onChange: () => void): void =>
  SESSION.watch(values, onChange);

export const readEndedTokens = (values: LocalValues): string[] => ENDED_TOKENS.read(values) ?? [];

export function writeSession(
  values: LocalValues,
  session: StoredSession | null,
  lapsedEmail: string | null,
): void {
  LAPSED.write(values, lapsedEmail);
  SESSION.write(values, session);
}

/** What this browser remembers of a match, beside its secrets. */
export interface SeatNote {
  id: string;
  /** Missing from a seat that an earlier release took, until `inheritOwners` has run. */
  owner?: Owner;
  /** Whether storage refused it, so that it is lost when the page closes. */
  isUnkept?: boolean;
  /** `joining` until the server has confirmed the seat. A `duel` is under way in a room, which lists it and saves it. */
  standing: 'joining' | 'live' | 'duel' | 'over';
  since: number;
  /** `null` until someone joins. */
  enemy: string | null;
  /** The fleet while it is being placed, so that a reload keeps it. */
  draft?: Draft;
  /** When Play anyone paired the player, until they have gone to the match or dismissed the news. */
  pairedAt?: number;
  /** Whether it was saved as a game after it ended unseen. */
  saved?: boolean;
  /** Whether the player has gone on to its rematch, whose own note then leads to any later offer. */
  rematchAnswered?: boolean;
}

interface HeldSeat extends SeatNote {
  secret: string;
  /** Only the host has it. */
  invitation?: string;
  shortCode?: ShortCode;
}

/** What this browser remembers of a room, beside its secrets. */
export interface RoomNote extends Pick<SeatNote, 'id' | 'owner' | 'isUnkept'> {
  /** `over` once its last round is, and `closed` once the server has refused this browser. */
  standing: 'joining' | 'live' | 'over' | 'closed';
  name: string;
  expiresAt: number;
  isHost: boolean;
  /** The player's number in the room, if they play. */
  you: number | null;
  /** The round of each game that was played here, by the game's id. */
  rounds: Record<string, number>;
  /** The games up to this round have gone into the library. They go only once, so that they can be deleted. */
  savedTo: number;
}

export interface HeldRoom extends RoomNote {
  /** The host's or a player's. */
  secret?: string;
  watchCode?: string;
}

type Held = HeldSeat | HeldRoom;

/** The seats or the rooms that the player may use. A profile's stay stored, but out of reach unless it is signed in. */
interface Usable<Item> {
  /** Newest first. */
  all(): Item[];
  find(id: string): Item | undefined;
  add(item: Item & { owner: Owner }): void;
  amend(id: string, changes: Partial<Item>): void;
  forget(id: string): void;
}

/** A finished match needs its seat only for a rematch, and a finished room only for a look back. */
const FINISHED_KEPT = 50;

const isFinished = ({ standing }: Held): boolean => standing === 'over' || standing === 'closed';

/** One damaged item must not cost the others, so each is checked alone. */
function heldList<Item extends Held>(key: string, schema: z.ZodMiniType) {
  const stored = localValue(key, z.array(z.unknown()));
  const read = (values: LocalValues): Item[] =>
    (stored.read(values) ?? []).filter((item): item is Item => schema.safeParse(item).success);

  /** A write that succeeds keeps every item. After one that fails, the page's own copy says which are not kept. */
  function write(values: LocalValues, items: Item[]): void {
    const asKept = items.map(({ isUnkept, ...item }) => item);
    if (!stored.write(values, asKept)) stored.write(values, items);
  }

  function amendEvery(values: LocalValues, changesTo: (item: Item) => object | false): void {
    const items = read(values);
    const amended = items.map((item) => ({ ...item, ...changesTo(item) }));
    if (items.some(changesTo)) write(values, amended);
  }

  function usable(values: LocalValues): Usable<Item> {
    const isUsable = ({ owner }: Item): boolean => !owner || owner === readSession(values).email;
    const isNamed = (id: string, item: Item): boolean => item.id === id && isUsable(item);
    const allBut = (id: string): Item[] => read(values).filter((item) => !isNamed(id, item));
    return {
      all: () => read(values).filter(isUsable),
      find: (id) => read(values).find((item) => isNamed(id, item)),
      add(item) {
        let finished = 0;
        const kept = allBut(item.id).filter((other) => !isFinished(other) || ++finished <= FINISHED_KEPT);
        write(values, [{ ...item, isUnkept: true }, ...kept]);
      },
      amend: (id, changes) => amendEvery(values, (item) => isNamed(id, item) && changes),
      forget: (id) => write(values, allBut(id)),
    };
  }
  return { key, read, amendEvery, usable };
}

const SEATS = heldList<HeldSeat>('seats', z.looseObject({ id: z.string(), secret: z.string() }));
const ROOMS = heldList<HeldRoom>(
  'rooms',
  z.looseObject({ id: z.string(), name: z.string(), rounds: z.record(z.string(), z.number()) }),
);

export const createSeats = SEATS.usable;
export const createHeldRooms = ROOMS.usable;

/** Goes through every profile's seats, in matches and in rooms. */
export function amendEverySeat(
  values: LocalValues,
  changesTo: (seat: Pick<SeatNote, 'id' | 'owner'>) => Pick<SeatNote, 'owner'> | false,
): void {
  for (const list of [SEATS, ROOMS]) list.amendEvery(values, changesTo);
}

/** A match can end on the screen of one tab after its player has signed out in another. */
export const ownerOfSeat = (values: LocalValues, id: string): Owner | undefined =>
  (createSeats(values).find(id) ?? SEATS.read(values).find((seat) => seat.id === id))?.owner;

export const isMember = (room?: HeldRoom): boolean =>
  room?.secret !== undefined && (room.standing === 'live' || room.standing === 'over');

/** The rooms that this browser hosts or plays in. */
export const memberRooms = (values: LocalValues): RoomNote[] =>
  createHeldRooms(values).all().filter(isMember);

export const roomNote = (values: LocalValues, id: string): RoomNote | undefined =>
  createHeldRooms(values).find(id);

export const roomOfGame = (values: LocalValues, id: string): RoomNote | undefined =>
  createHeldRooms(values)
    .all()
    .find(({ rounds }) => Object.hasOwn(rounds, id));

export const ownerOfRoomGame = (values: LocalValues, id: string): Owner | undefined =>
  ROOMS.read(values).find(({ rounds }) => Object.hasOwn(rounds, id))?.owner;

export const hasSeat = (values: LocalValues, id: string): boolean =>
  createSeats(values).find(id) !== undefined;

export type Unkept = 'seat' | 'session' | 'other';

/** The kinds of thing that storage has refused, and that a reload would therefore lose. */
export function findUnkept(values: LocalValues): Unkept[] {
  const losesSeat = (key: string): boolean =>
    [SEATS, ROOMS].some(
      (list) => list.key === key && list.read(values).some((item) => item.isUnkept && !isFinished(item)),
    );
  const kindOf = (key: string): Unkept =>
    key === SESSION.key ? 'session' : losesSeat(key) ? 'seat' : 'other';
  const found = values.refusedKeys().map(kindOf);
  return (['seat', 'session', 'other'] as const).filter((kind) => found.includes(kind));
}

/** Older matches are not asked about, which keeps the asking short. */
const ASKED_FOR_OFFERS = 8;

/** The finished matches whose other player may have offered a rematch. */
export const mayHaveOffers = <Note extends SeatNote>(notes: Note[]): Note[] =>
  notes
    .filter(
      ({ standing, enemy, rematchAnswered }) => standing === 'over' && enemy !== null && !rematchAnswered,
    )
    .slice(0, ASKED_FOR_OFFERS);

export const hasAnySeat = (values: LocalValues): boolean => createSeats(values).all().length > 0;
