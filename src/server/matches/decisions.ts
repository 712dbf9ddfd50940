import { isDeepStrictEqual } from 'node:util';
import type { Reaction } from '@/formats/api/client';
import { freshId, pick } from '@/lib/random';
import { checkLayout } from '@/rules/battleship/placement';
import { DEFAULT_TEAM_NAMES, enemyOf, parseTeamName, SEATS } from '@/rules/battleship/players';
import { isOver, moveCount } from '@/rules/battleship/standing';
import type { Layout, PerSeat, Seat } from '@/rules/battleship/types';
import { noSuchGame } from '@/server/database/journal';
import { gameOver, legalVolley, refuseStale } from '@/server/games/turns';
import { orRefuse, Refusal } from '@/server/refusal';
import { hashOf, secretRandom } from '@/server/secrets';
import {
  awaitedSeats,
  claimableAt,
  INVITATION_LIFE_MS,
  phaseOf,
  type Match,
  type MatchEntry,
  type SeatHolder,
} from './match';

/** Each rename and reaction is stored for good. */
const MAX_RENAMES = 200;
const MAX_REACTIONS = 100;

/** With this long for a move, a clock may start while a player is away. */
const UNHURRIED_SECONDS = 86_400;

/** The entry that a seat's request makes, or `null` if it was already made. It throws a refusal. */
export type Decision = (match: Match, seat: Seat, time: number, deadline: number | null) => MatchEntry | null;

export const hasExpired = ({ holders, createdAt }: Match, now: number): boolean =>
  !holders[1] && now >= createdAt + INVITATION_LIFE_MS;

export const tossForFirstSeat = (): Seat => pick(secretRandom, SEATS);

export const holderOf = (
  seat: Seat,
  { name, bot }: { name?: string; bot?: boolean },
  secret: string,
): SeatHolder => ({
  name: orRefuse(parseTeamName(name ?? DEFAULT_TEAM_NAMES[seat])),
  secretHash: hashOf(secret),
  ...(bot && { bot }),
});

export function seatOf(match: Match, secretHash: string, now: number): Seat {
  if (hasExpired(match, now)) throw noSuchGame();
  const seat = SEATS.find((each) => match.holders[each]?.secretHash === secretHash);
  if (seat === undefined) throw new Refusal({ code: 'no-seat', why: 'secret' });
  return seat;
}

export function join(match: Match, holder: SeatHolder, time: number): MatchEntry | null {
  const [host, guest] = match.holders;
  if (guest?.secretHash === holder.secretHash) return null;
  if (holder.secretHash === host.secretHash) throw new Refusal({ code: 'seat-taken', why: 'own' });
  if (phaseOf(match) === 'inviting') return { action: 'join', seat: 1, sitter: holder, time };
  throw new Refusal({ code: 'seat-taken', why: guest ? 'used' : 'calledOff' });
}

export const rename =
  (wanted: string): Decision =>
  ({ holders, renames, room, strangers }, seat, time) => {
    if (room) throw new Refusal({ code: 'room-duel' });
    // One name after another would be a chat, and strangers get only the fixed reactions.
    if (strangers) throw new Refusal({ code: 'strangers' });
    const name = orRefuse(parseTeamName(wanted));
    if (name === holders[seat]?.name) return null;
    if (renames[seat] < MAX_RENAMES) return { action: 'rename', seat, name, time };
    throw new Refusal({ code: 'too-many-renames', max: MAX_RENAMES });
  };

export const place =
  (wanted: Layout): Decision =>
  ({ game }, seat, time, deadline) => {
    const layout = orRefuse(checkLayout(game.rules, wanted));
    if (isDeepStrictEqual(layout, game.layouts[seat])) return null;
    if (game.layouts[seat]) throw new Refusal({ code: 'fleet-placed' });
    if (isOver(game)) throw gameOver();
    return {
      action: 'place',
      seat,
      layout,
      time,
      ...(deadline !== null && time >= deadline && { late: true }),
    };
  };

export const fire =
  (after: number, cells: string[]): Decision =>
  ({ game }, seat, time) => {
    refuseStale(after, moveCount(game));
    if (isOver(game)) throw gameOver();
    return { action: 'fire', ...legalVolley(game, { seat, cells, time }) };
  };

export const resign: Decision = ({ game, forfeit }, seat, time) => {
  if (game.resigned === seat && !forfeit) return null;
  if (isOver(game)) throw gameOver();
  return { action: 'resign', seat, time };
};

export const claim: Decision = (match, seat, time) => {
  if (match.forfeit === 'claimed' && match.game.resigned !== seat) return null;
  if (isOver(match.game)) throw gameOver();
  const from = claimableAt(match, seat);
  if (from === null) throw new Refusal({ code: 'nothing-to-claim' });
  if (time >= from) return { action: 'claim', seat, time };
  throw new Refusal({ code: 'too-early', at: new Date(from).toISOString() });
};

export const offerRematch: Decision = ({ game, holders, rematch, room }, seat, time) => {
  if (room) throw new Refusal({ code: 'room-duel' });
  if (!isOver(game) || !holders[1]) throw new Refusal({ code: 'no-rematch' });
  return rematch ? null : { action: 'rematch', seat, id: freshId(), time };
};

/** Only a clock needs to know at once. Otherwise placing a fleet says as much, and both seats get the same reply. */
export const accept =
  (present: PerSeat<boolean>): Decision =>
  ({ game, invited, timeLimit }, seat, time) =>
    timeLimit && seat === invited && !isOver(game)
      ? { action: 'accept', seat, time, alone: timeLimit < UNHURRIED_SECONDS && !present[enemyOf(seat)] }
      : null;

export const react =
  (reaction: Reaction): Decision =>
  ({ reactions }, seat, time) => {
    if ((reactions[seat]?.count ?? 0) < MAX_REACTIONS) return { action: 'react', seat, reaction, time };
    throw new Refusal({ code: 'too-many-reactions', max: MAX_REACTIONS });
  };

/**
 * With both seats late in placing, neither has the better claim, and the match waits for the first of them. A room
 * cannot wait, so there both lose.
 */
export function timeOut(match: Match, time: number, deadline: number | null): MatchEntry | null {
  const late = deadline !== null && time >= deadline ? awaitedSeats(match) : [];
  if (late.length === 2 && match.room) return { action: 'time-out', seat: 0, time, both: true };
  return late.length === 1 ? { action: 'time-out', seat: late[0], time } : null;
}
