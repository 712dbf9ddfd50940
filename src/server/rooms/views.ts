import type { ServerGame } from '@/formats/api/games';
import { isRacing } from '@/formats/api/roomEvents';
import type { LiveRoom, RoomPlayer, RoomView, RoundGames, RoundSummary } from '@/formats/api/rooms';
import { totalLives } from '@/rules/battleship/fleetRules';
import { safeCells } from '@/rules/minesweeper/standing';
import { inOrder, placesInRace } from '@/rules/rooms/order';
import { losersIn, pointsIn, standingsOf, type Standing } from '@/rules/rooms/standings';
import { isKnockout } from '@/rules/rooms/types';
import type { Context } from '@/server/createServer';
import type { Watch } from '@/server/live/watch';
import { Refusal } from '@/server/refusal';
import { visitorOf, type Visitor } from './decisions';
import { raceKey } from './races';
import {
  countedIn,
  duelOf,
  expectedRounds,
  expiryOf,
  historyOf,
  isRoomOver,
  listedIn,
  raceDeadline,
  roomKey,
  runningRound,
  type Member,
  type RoundResult,
  type Room,
  type Round,
} from './room';
import type { Sight } from './rooms';

// What is said of a room. No cell is in it, except of a round that is over.

/** Among a room's streams. A player's seat is their `id`. */
export const HOST_SEAT = 0;

type Row = Omit<RoundGames['players'][number], 'points'>;

/** A row for each listed player who was in the round, with their result. */
function rowsOf(room: Room, round: Round, all: readonly RoundResult[]): [Row, RoundResult][] {
  const results = all.filter(({ id }) => room.members[id - 1].gone !== 'removed');
  const places = placesInRace(results);
  return results.map((result) => {
    const { id, status, timedOut, moveCount, score } = result;
    const { name, bot } = room.members[id - 1];
    const [toGo, place] = [status === 'bye' ? null : result.toGo, places.get(result) ?? null];
    return [
      { id, name, bot, status, timedOut, moveCount, toGo, score, place, duel: duelOf(round, id) },
      result,
    ];
  });
}

export function presenceOf(watch: Watch, room: Room): (member: Member) => boolean {
  const isHere = watch.presenceIn(roomKey(room.id).key);
  return ({ id, secretHash, gone }) => !gone && isHere(secretHash === room.hashes.host ? HOST_SEAT : id);
}

const IDLE = { timedOut: false, moveCount: 0, toGo: null, score: null, place: null, duel: null };

export function standingsIn(room: Room): Map<number, Standing> {
  const members = listedIn(room);
  const left = new Set(members.flatMap(({ id, gone }) => (gone ? [id] : [])));
  return standingsOf(
    room.settings,
    members.map(({ id }) => id),
    left,
    historyOf(room),
  );
}

function playersOf(watch: Watch, { room, results }: Sight): RoomPlayer[] {
  const { settings } = room;
  const [standings, round] = [standingsIn(room), room.rounds.at(-1)];
  const out = isKnockout(settings) ? losersIn(historyOf(room)) : null;
  const rows = new Map((round ? rowsOf(room, round, results) : []).map(([row]) => [row.id, row]));
  const isPresent = presenceOf(watch, room);
  return listedIn(room).map((member) => {
    const { id, name, bot, gone } = member;
    const row = rows.get(id) ?? { id, name, bot, status: out?.has(id) ? 'out' : 'waiting', ...IDLE };
    return { ...row, ...(gone && { status: 'left' }), present: isPresent(member), ...standings.get(id)! };
  });
}

export type CommonView = Omit<LiveRoom, 'role' | 'you'>;

/** All that is the same for everyone. */
export function commonView(watch: Watch, sight: Sight): CommonView {
  const { room, results } = sight;
  const { id, name, settings, locked } = room;
  const phase = runningRound(room) ? 'playing' : isRoomOver(room) ? 'over' : 'waiting';
  const deadline = raceDeadline(room, watch.outages);
  const players = inOrder(playersOf(watch, sight), isRacing({ phase, settings }));
  return {
    id,
    name,
    settings,
    locked,
    phase,
    round: room.rounds.length,
    rounds: expectedRounds(room),
    deadline,
    timeLeft: deadline && Math.max(0, deadline - watch.now()),
    expiresAt: expiryOf(room),
    goal: settings.game === 'battleship' ? totalLives(settings.rules.ships) : safeCells(settings.rules),
    playerCount: players.length,
    playingCount: results.filter(({ status }) => status === 'playing').length,
    players,
  };
}

export const ownView = ({ role, member }: Visitor): Pick<LiveRoom, 'role' | 'you'> => ({
  role,
  you: member?.id ?? null,
});

/** A player's game in the latest round of a race, if they are in it. */
export async function ownGame(
  { rooms, now }: Context,
  room: Room,
  member: Member,
): Promise<ServerGame | undefined> {
  const round = room.rounds.at(-1);
  if (!round?.racers.includes(member.id)) return undefined;
  return rooms.races.read(raceKey(room, round, member.id), member, round.results !== null, now());
}

export async function roomView(context: Context, sight: Sight, secretHash: string): Promise<RoomView> {
  const visitor = visitorOf(sight.room, secretHash);
  const game = visitor.member && (await ownGame(context, sight.room, visitor.member));
  return { ...commonView(context.watch, sight), ...ownView(visitor), ...(game && { game }) };
}

type FinishedRound = Round & { results: RoundResult[] };

/** The one door to what a round kept secret. */
export function finishedRound({ rounds }: Room, number: number): FinishedRound {
  const round = rounds.at(number - 1);
  if (!round) throw new Refusal({ code: 'not-found', why: 'round' });
  if (!round.results) throw new Refusal({ code: 'round-running' });
  return round as FinishedRound;
}

export function roundGames(room: Room, round: FinishedRound): RoundGames['players'] {
  const counted = countedIn(room, round.results);
  const pointsOf = pointsIn(room.settings.kind, counted);
  return rowsOf(room, round, counted)
    .map(([row, result]) => ({ ...row, points: pointsOf(result) }))
    .sort((a, b) => b.points - a.points || a.id - b.id);
}

function tally<T>(values: T[]): [T, number][] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

/** Every phone asks for this, so it grows with the board and not with the players. */
export function roundSummary(room: Room, number: number): RoundSummary {
  const { secret, results } = finishedRound(room, number);
  const played = countedIn(room, results).filter(({ status }) => status !== 'bye');
  const scoreOf = ({ shots, milliseconds }: RoundResult): number =>
    room.settings.game === 'battleship' ? shots : milliseconds - (milliseconds % 1000);
  // A duel that was won without sinking the fleet has no score.
  const scores = played.filter(({ toGo }) => toGo === 0).map(scoreOf);
  return {
    round: number,
    entrants: played.length,
    ...{ fleet: null, mines: null, opening: null },
    ...(secret &&
      ('fleet' in secret ? { fleet: [...secret.fleet] } : { ...secret, mines: [...secret.mines] })),
    scores: tally(scores.sort((a, b) => a - b)).map(([score, count]) => ({ score, count })),
    firstShots: Object.fromEntries(tally(played.flatMap(({ firstCell }) => firstCell ?? []))),
  };
}
