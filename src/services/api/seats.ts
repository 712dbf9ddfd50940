import type { Draft } from '../../rules/battleship/types';
import type { LocalValues } from '../localValues';
import { keptValue } from './keptValue';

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
}

export interface HeldSeat extends SeatNote {
  secret: string;
  /** Only the host has it. */
  invitation?: string;
}

export interface Seats {
  /** Newest first. */
  all(): HeldSeat[];
  find(id: string): HeldSeat | undefined;
  add(seat: HeldSeat): void;
  amend(id: string, changes: Partial<SeatNote>): void;
  forget(id: string): void;
}

/** A finished match needs its seat only for a rematch. */
const FINISHED_SEATS_KEPT = 50;

export function createSeats(values: LocalValues): Seats {
  const kept = keptValue<HeldSeat[]>(values, 'seats');
  const all = (): HeldSeat[] =>
    [kept.read()].flat().filter((seat): seat is HeldSeat => Boolean(seat?.secret));
  const allBut = (id: string): HeldSeat[] => all().filter((seat) => seat.id !== id);
  return {
    all,
    find: (id) => all().find((seat) => seat.id === id),
    add(seat) {
      let finished = 0;
      kept.write([
        seat,
        ...allBut(seat.id).filter(({ standing }) => standing !== 'over' || ++finished <= FINISHED_SEATS_KEPT),
      ]);
    },
    amend: (id, changes) =>
      kept.write(all().map((seat) => (seat.id === id ? { ...seat, ...changes } : seat))),
    forget: (id) => kept.write(allBut(id)),
  };
}
