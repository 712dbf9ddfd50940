import * as z from 'zod/mini';
import type { ShortCode } from '@/formats/api/matches';
import type { Session } from '@/formats/api/profiles';
import type { Draft } from '@/rules/battleship/types';
import { localValue, type LocalValues } from '@/services/localValues';
import type { Owner } from '@/services/ownership';

// The session's token and each seat's secret, as this browser keeps them. The store is given only the facts.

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
  /** `joining` until the server has confirmed the seat. */
  standing: 'joining' | 'live' | 'over';
  since: number;
  /** `null` until someone joins. */
  enemy: string | null;
  /** The fleet while it is being placed, so that a reload keeps it. */
  draft?: Draft;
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

/** The seats that the player may use. A profile's stay stored, but out of reach unless it is signed in. */
interface Seats {
  /** Newest first. */
  all(): HeldSeat[];
  find(id: string): HeldSeat | undefined;
  add(seat: HeldSeat & { owner: Owner }): void;
  amend(id: string, changes: Partial<HeldSeat>): void;
  forget(id: string): void;
}

const seatSchema = z.looseObject({ id: z.string(), secret: z.string() });

/** One damaged seat must not cost the others, so each is checked alone. */
const SEATS = localValue('seats', z.array(z.unknown()));

const readSeats = (values: LocalValues): HeldSeat[] =>
  (SEATS.read(values) ?? []).filter((seat): seat is HeldSeat => seatSchema.safeParse(seat).success);

/** A write that succeeds keeps every seat. After one that fails, the page's own copy says which are not kept. */
function writeSeats(values: LocalValues, seats: HeldSeat[]): void {
  const asKept = seats.map(({ isUnkept, ...seat }) => seat);
  if (!SEATS.write(values, asKept)) SEATS.write(values, seats);
}

/** Goes through every profile's seats. */
export function amendEverySeat(
  values: LocalValues,
  changesTo: (seat: SeatNote) => Partial<HeldSeat> | false,
): void {
  const seats = readSeats(values);
  if (seats.some(changesTo))
    writeSeats(
      values,
      seats.map((seat) => ({ ...seat, ...changesTo(seat) })),
    );
}

/** A finished match needs its seat only for a rematch. */
const FINISHED_SEATS_KEPT = 50;

export function createSeats(values: LocalValues): Seats {
  const isUsable = ({ owner }: HeldSeat): boolean => !owner || owner === readSession(values).email;
  const isSeatIn = (id: string, seat: HeldSeat): boolean => seat.id === id && isUsable(seat);
  const allBut = (id: string): HeldSeat[] => readSeats(values).filter((seat) => !isSeatIn(id, seat));
  return {
    all: () => readSeats(values).filter(isUsable),
    find: (id) => readSeats(values).find((seat) => isSeatIn(id, seat)),
    add(seat) {
      let finished = 0;
      writeSeats(values, [
        { ...seat, isUnkept: true },
        ...allBut(seat.id).filter(({ standing }) => standing !== 'over' || ++finished <= FINISHED_SEATS_KEPT),
      ]);
    },
    amend: (id, changes) =>
      writeSeats(
        values,
        readSeats(values).map((seat) => (isSeatIn(id, seat) ? { ...seat, ...changes } : seat)),
      ),
    forget: (id) => writeSeats(values, allBut(id)),
  };
}

/** A match can end on the screen of one tab after its player has signed out in another. */
export const ownerOfSeat = (values: LocalValues, id: string): Owner | undefined =>
  (createSeats(values).find(id) ?? readSeats(values).find((seat) => seat.id === id))?.owner;

export const hasSeat = (values: LocalValues, id: string): boolean =>
  createSeats(values).find(id) !== undefined;

export type Unkept = 'seat' | 'session' | 'other';

/** The kinds of thing that storage has refused, and that a reload would therefore lose. */
export function findUnkept(values: LocalValues): Unkept[] {
  const hasUnkeptSeat = readSeats(values).some(({ isUnkept, standing }) => isUnkept && standing !== 'over');
  const kindOf = (key: string): Unkept =>
    key === SESSION.key ? 'session' : key === SEATS.key && hasUnkeptSeat ? 'seat' : 'other';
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
