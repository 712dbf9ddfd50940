import { freshId } from '@/lib/random';
import { totalLives } from '@/rules/battleship/fleetRules';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { isOver } from '@/rules/battleship/standing';
import { pairingsOf } from '@/rules/rooms/pairings';
import type { Context } from '@/server/createServer';
import type { NewRow, Sql } from '@/server/database/database';
import type { SideProgress } from '@/server/games/progress';
import { tossForFirstSeat } from '@/server/matches/decisions';
import { matchKey, type SeatHolder } from '@/server/matches/match';
import { matchRow } from '@/server/matches/matches';
import { Refusal } from '@/server/refusal';
import { raceKey, raceRows, startOf, type Races } from './races';
import {
  duelOf,
  historyOf,
  playersIn,
  raceDeadline,
  roomKey,
  type Plan,
  type Room,
  type Round,
  type RoundResult,
} from './room';

// A round's games: which there are, how they stand, and which must be stopped.

export async function planRound(room: Room, races: Races): Promise<Plan> {
  const { settings } = room;
  const [id, players] = [freshId(), playersIn(room)];
  const least = settings.kind === 'race' ? 1 : 2;
  if (players.length < least) throw new Refusal({ code: 'too-few-players', least });
  if (settings.kind === 'race') {
    const secret = await races.drawSecret(settings);
    return { id, start: startOf(settings, secret), secret, racers: players, duels: [], byes: [] };
  }
  const { pairs, byes } = pairingsOf(settings.format, players, historyOf(room));
  const duels = pairs.map((pair) => ({ id: freshId(), players: pair }));
  const start = { toGo: totalLives(settings.rules.ships), moveCount: 0 };
  return { id, start, secret: null, racers: [], duels, byes };
}

export function gameRows(room: Room, plan: Plan, time: number): NewRow[] {
  const { settings, members } = room;
  function holderOf(player: number): SeatHolder {
    const { name, bot, secretHash } = members[player - 1];
    return { name, bot, secretHash };
  }
  const inRoom = (seconds: number): Partial<NewRow> => ({
    room_key: roomKey(room.id).key,
    due_at: time + seconds * 1000,
  });
  if (settings.kind === 'race') {
    // One clock serves the whole race, and the first game carries it.
    const rows = raceRows(room, plan, time);
    return rows.map((row, index) => ({
      ...row,
      ...inRoom(settings.seconds),
      ...(index > 0 && { due_at: null }),
    }));
  }
  return plan.duels.map(({ id, players }) => ({
    ...matchRow({
      id,
      room: room.id,
      createdAt: time,
      rules: settings.rules,
      firstSeat: tossForFirstSeat(),
      holders: [holderOf(players[0]), holderOf(players[1])],
      invitationHash: null,
      timeLimit: settings.timeLimit,
    }),
    ...inRoom(settings.timeLimit),
  }));
}

/** How everyone stands, from the last move of each game, in one query. */
async function readResults(sql: Sql, room: Room, round: Round): Promise<RoundResult[]> {
  const games = [
    ...round.racers.map((player) => ({ ...raceKey(room, round, player), players: [player] })),
    ...round.duels.map(({ id, players }) => ({ ...matchKey(id), players })),
  ];
  const rows = await sql
    .selectFrom('games')
    .select(({ selectFrom }) => [
      'key',
      selectFrom('moves')
        .select('progress')
        .whereRef('game_key', '=', 'key')
        .orderBy('number', 'desc')
        .limit(1)
        .as('progress'),
    ])
    .where(
      'key',
      'in',
      games.map(({ key }) => key),
    )
    .execute();
  const progress = new Map(rows.map((row) => [row.key, row.progress]));

  const { startedAt } = round;
  const unmoved = { ...round.start, timedOut: false, shots: 0, firstCell: null, playedAt: startedAt };
  const results = games.flatMap(({ key, players }) => {
    const sides: SideProgress[] = JSON.parse(progress.get(key) ?? '[]');
    return SEATS.slice(0, players.length).map((seat): RoundResult => {
      const side = sides.at(seat) ?? { ...unmoved, status: 'playing' };
      const milliseconds = Math.max(0, side.playedAt - startedAt);
      const enemy = players.at(enemyOf(seat)) ?? null;
      const score = room.settings.game === 'battleship' ? side.shots : milliseconds;
      return {
        ...side,
        id: players[seat],
        enemy,
        milliseconds,
        score: side.status === 'won' && !enemy ? score : null,
      };
    });
  });
  const resting = { ...unmoved, status: 'bye', enemy: null, score: null, milliseconds: 0 } as const;
  return [...results, ...round.byes.map((id) => ({ ...resting, id }))];
}

type RoundContext = Pick<Context, 'database' | 'watch' | 'matches' | 'now'>;

/** When a race's time ran out, if it has. */
async function timeRanOut({ watch, now }: RoundContext, room: Room, round: Round): Promise<number | null> {
  if (round.isCut) return now();
  const overdueAt = (time: number): number | null => {
    const deadline = raceDeadline(room, watch.outages);
    return deadline !== null && time >= deadline ? deadline : null;
  };
  return overdueAt(now()) === null ? null : overdueAt(await watch.findOutages());
}

/** Ends the games that are out of time, or whose player has gone, and gives how everyone then stands. */
export async function settleGames(
  context: RoundContext,
  races: Races,
  room: Room,
  round: Round,
): Promise<RoundResult[]> {
  const { database, matches, now } = context;
  const ranOutAt = await timeRanOut(context, room, round);
  function stop({ id: player }: RoundResult): Promise<void> {
    const duel = duelOf(round, player);
    if (!duel) return races.stop(raceKey(room, round, player), ranOutAt ?? now(), ranOutAt !== null);
    const { id, seat } = duel;
    return matches.actForRoom(id, ({ game }, time) =>
      isOver(game) ? null : { action: 'resign', seat, time },
    );
  }

  const results = await readResults(database.sql, room, round);
  const toStop = results.filter(
    ({ id, status }) => status === 'playing' && (ranOutAt !== null || room.members[id - 1].gone),
  );
  await Promise.all(toStop.map(stop));
  return toStop.length > 0 ? readResults(database.sql, room, round) : results;
}
