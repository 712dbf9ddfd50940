import type { ShortCode } from '../../formats/api/matches';
import type { Session } from '../../formats/api/profiles';
import type { Draft } from '../../rules/battleship/types';
import type { LocalValues } from '../localValues';

// The session's token and each seat's secret, as this browser keeps them. The store is given only the facts.

export type StoredSession = Omit<Session, 'recoveryCode'>;

export interface SessionFacts {
  email: string | null;
  /** The address whose session the server ended, until the player signs in again or dismisses the news. */
  lapsedEmail: string | null;
}

const storedSession = (values: LocalValues): StoredSession | null =>
  values.read('session') as StoredSession | null;

export const readToken = (values: LocalValues): string | undefined => storedSession(values)?.token;

export const readSession = (values: LocalValues): SessionFacts => ({
  email: storedSession(values)?.email ?? null,
  lapsedEmail: values.read('lapsed') as string | null,
});

/** The tokens of sessions that have ended here, and that the server has yet to revoke. */
export const readEndedTokens = (values: LocalValues): string[] => (values.read('ended') ?? []) as string[];

export function writeSession(
  values: LocalValues,
  session: StoredSession | null,
  lapsedEmail: string | null,
): void {
  values.write('lapsed', lapsedEmail);
  values.write('session', session);
}

/** What this browser remembers of a match, beside its secrets. */
export interface SeatNote {
  id: string;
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

interface Seats {
  /** Newest first. */
  all(): HeldSeat[];
  find(id: string): HeldSeat | undefined;
  add(seat: HeldSeat): void;
  amend(id: string, changes: Partial<HeldSeat>): void;
  forget(id: string): void;
}

/** A finished match needs its seat only for a rematch. */
const FINISHED_SEATS_KEPT = 50;

export function createSeats(values: LocalValues): Seats {
  const write = (seats: HeldSeat[]): boolean => values.write('seats', seats);
  const all = (): HeldSeat[] =>
    [values.read('seats') as HeldSeat[] | null]
      .flat()
      .filter((seat): seat is HeldSeat => Boolean(seat?.secret));
  const allBut = (id: string): HeldSeat[] => all().filter((seat) => seat.id !== id);
  return {
    all,
    find: (id) => all().find((seat) => seat.id === id),
    add(seat) {
      let finished = 0;
      write([
        seat,
        ...allBut(seat.id).filter(({ standing }) => standing !== 'over' || ++finished <= FINISHED_SEATS_KEPT),
      ]);
    },
    amend: (id, changes) => write(all().map((seat) => (seat.id === id ? { ...seat, ...changes } : seat))),
    forget: (id) => write(allBut(id)),
  };
}

export const hasSeat = (values: LocalValues, id: string): boolean =>
  createSeats(values).find(id) !== undefined;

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
