import type { Reaction, TimeLimit } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { cellCount } from '@/lib/coordinates';
import { startGame, type RunningGame } from '@/rules/battleship/history';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { isOver, seatToMove, winnerOf } from '@/rules/battleship/standing';
import type { Layout, Move, PerSeat, Rules, Seat } from '@/rules/battleship/types';
import type { Journal, Referee } from '@/server/database/journal';
import { huntOf, type SideProgress } from '@/server/games/progress';
import { fireVolley } from '@/server/games/turns';
import { endOfClock, type Outage } from '@/server/live/clock';

const DAY = 24 * 60 * 60 * 1000;

export const INVITATION_LIFE_MS = 7 * DAY;
const IDLE_LIMIT_MS = 7 * DAY;

export interface SeatHolder {
  name: string;
  secretHash: string;
  /** A program plays this seat, by its own word. */
  bot?: boolean;
}

export interface MatchSetup {
  id: string;
  createdAt: number;
  rules: Rules;
  firstSeat: Seat;
  /** A rematch has both holders from the start, and no invitation. */
  holders: [SeatHolder, SeatHolder | null];
  invitationHash: string | null;
  // A match stored by version 1 has none of these.
  timeLimit?: TimeLimit | null;
  /** Each seat's wins in the matches that led to this one. */
  earlierWins?: PerSeat<number>;
  /** The seat that has yet to accept this rematch. No clock runs until it has. */
  invited?: Seat | null;
  /** The room that this is a duel of. */
  room?: string | null;
  /** Play anyone brought these two together. */
  strangers?: boolean;
}

/** The database knows a seat's holder as its `sitter`. */
type StoredSetup = Omit<MatchSetup, 'holders'> & { sitters: MatchSetup['holders'] };

export const storedSetup = ({ holders, ...setup }: MatchSetup): StoredSetup => ({
  ...setup,
  sitters: holders,
});

/** Joining and placing are entries as shots are, so the one key on the table settles every race. */
export type MatchEntry = { seat: Seat; time: number } & (
  | { action: 'join'; sitter: SeatHolder }
  | { action: 'rename'; name: string }
  /** `alone`: the other player had left, so the rematch now waits for them. */
  | { action: 'accept'; alone?: boolean }
  | { action: 'react'; reaction: Reaction }
  /** `late`: time had run out for both seats, so the other's starts again. */
  | { action: 'place'; layout: Layout; late?: boolean }
  | ({ action: 'fire' } & Move)
  | { action: 'resign' | 'claim' }
  /** `both`: neither seat of a room's duel placed a fleet, so nobody wins. */
  | { action: 'time-out'; both?: boolean }
  /** The room's round is over. */
  | { action: 'reveal' }
  | { action: 'rematch'; id: string }
);

export interface Match extends Required<Omit<MatchSetup, 'rules' | 'firstSeat'>> {
  game: RunningGame;
  activeAt: number;
  renames: PerSeat<number>;
  /** When the time for the awaited move, or for placing, began. */
  clockFrom: number;
  /** How the match was taken from the seat in `game.resigned`, if it did not resign. */
  forfeit: 'claimed' | 'timed-out' | null;
  bothLost: boolean;
  /** A room's duel keeps its fleets secret after its end, until the whole round is over. */
  isSealed: boolean;
  reactions: MatchView['reactions'];
  rematch: { id: string; by: Seat } | null;
  /** If this match is a rematch. `invited` can pass from seat to seat, and this does not. */
  offeredBy: Seat | null;
}

export type MatchJournal = Journal<StoredSetup, MatchEntry, Match>;

function withFleet(game: RunningGame, seat: Seat, layout: Layout): RunningGame {
  const layouts: PerSeat<Layout | null> = [...game.layouts];
  layouts[seat] = layout;
  return startGame({ ...game, layouts, deployed: !layouts.includes(null) });
}

function restartsClock({ game, invited }: Match, entry: MatchEntry): boolean {
  if (entry.action !== 'place') return ['join', 'accept', 'fire'].includes(entry.action);
  return Boolean(entry.late) || entry.seat === invited || game.layouts[enemyOf(entry.seat)] !== null;
}

function applyEntry(match: Match, entry: MatchEntry): void {
  // A new name or a reaction must not put off the opponent's claim.
  if (entry.action !== 'rename' && entry.action !== 'react') match.activeAt = entry.time;
  if (restartsClock(match, entry)) match.clockFrom = entry.time;
  switch (entry.action) {
    case 'join':
      match.holders[1] = entry.sitter;
      break;
    case 'rename':
      match.holders[entry.seat] = { ...match.holders[entry.seat]!, name: entry.name };
      match.renames[entry.seat]++;
      break;
    case 'accept':
      match.invited = entry.alone ? enemyOf(entry.seat) : null;
      break;
    case 'react':
      match.reactions[entry.seat] = {
        reaction: entry.reaction,
        count: (match.reactions[entry.seat]?.count ?? 0) + 1,
      };
      break;
    case 'place':
      if (entry.seat === match.invited) match.invited = null;
      match.game = withFleet(match.game, entry.seat, entry.layout);
      break;
    case 'fire':
      fireVolley(match.game, entry);
      break;
    case 'resign':
      match.game.resigned = entry.seat;
      break;
    case 'claim':
      match.game.resigned = enemyOf(entry.seat);
      match.forfeit = 'claimed';
      break;
    case 'time-out':
      match.game.resigned = entry.seat;
      match.forfeit = 'timed-out';
      match.bothLost = entry.both ?? false;
      break;
    case 'reveal':
      match.isSealed = false;
      break;
    case 'rematch':
      match.rematch = { id: entry.id, by: entry.seat };
  }
}

export const matchWinner = ({ game, bothLost }: Match): Seat | null => (bothLost ? null : winnerOf(game));

const duelProgress = (match: Match): SideProgress[] =>
  SEATS.map((seat) => {
    const status = !isOver(match.game) ? 'playing' : matchWinner(match) === seat ? 'won' : 'lost';
    const timedOut = status === 'lost' && match.forfeit !== null;
    return { status, timedOut, playedAt: match.activeAt, ...huntOf(match.game, seat) };
  });

export const matchReferee: Referee<StoredSetup, MatchEntry, Match> = {
  start: ({ rules, firstSeat, sitters, ...setup }) => ({
    timeLimit: null,
    earlierWins: [0, 0],
    invited: null,
    room: null,
    strangers: false,
    ...setup,
    holders: sitters,
    game: startGame({ rules, firstSeat, solo: false, layouts: [null, null], deployed: false }),
    activeAt: setup.createdAt,
    renames: [0, 0],
    clockFrom: setup.createdAt,
    forfeit: null,
    bothLost: false,
    isSealed: Boolean(setup.room),
    reactions: [null, null],
    rematch: null,
    offeredBy: typeof setup.invited === 'number' ? enemyOf(setup.invited) : null,
  }),
  apply: applyEntry,
  progress: (match) => (match.room ? duelProgress(match) : null),
  cells: ({ game }) => cellCount(game.rules),
  announced: true,
};

export function phaseOf({ game, holders }: Match): MatchView['phase'] {
  if (isOver(game)) return 'over';
  if (!holders[1]) return 'inviting';
  return game.deployed ? 'playing' : 'placing';
}

/** When this seat may claim the win, or `null` unless the match waits on its enemy alone. */
export function claimableAt(match: Match, seat: Seat): number | null {
  const awaited = awaitedSeats(match);
  return awaited.length === 1 && awaited[0] !== seat ? match.activeAt + IDLE_LIMIT_MS : null;
}

/** The seats that the match is waiting for. */
export function awaitedSeats(match: Match): Seat[] {
  const phase = phaseOf(match);
  if (phase === 'playing') return [seatToMove(match.game)];
  return phase === 'placing' ? SEATS.filter((seat) => !match.game.layouts[seat]) : [];
}

/** When time runs out, if a clock is running. */
export function deadlineOf(match: Match, outages: readonly Outage[]): number | null {
  if (!match.timeLimit || match.invited !== null || awaitedSeats(match).length === 0) return null;
  return endOfClock(match.clockFrom, match.timeLimit, outages);
}

/** A rematch that was never accepted counts for nobody. */
export function seriesOf(match: Match): PerSeat<number> {
  const [first, second] = match.earlierWins;
  const winner = match.invited === null || match.game.shots.length > 0 ? matchWinner(match) : null;
  return [first + Number(winner === 0), second + Number(winner === 1)];
}

const KEY_PREFIX = 'match:';

export const isMatchKey = (key: string): boolean => key.startsWith(KEY_PREFIX);

/** The prefix keeps a match's routes away from every other kind of row. */
export const matchKey = (id: string): { key: string } => ({ key: KEY_PREFIX + id });
