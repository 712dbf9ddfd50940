import { isDeepStrictEqual } from 'node:util';
import type { MoveReply, MoveRequest } from '@/formats/api/games';
import type { RoomRequest } from '@/formats/api/rooms';
import { keeping } from '@/lib/lists';
import { freshId } from '@/lib/random';
import { presetOf } from '@/rules/battleship/presets';
import { isOver } from '@/rules/battleship/standing';
import { SMALL_BOARD } from '@/rules/rooms/types';
import type { Context } from '@/server/createServer';
import { inBatches } from '@/server/database/batches';
import { Journal } from '@/server/database/journal';
import { gameOver } from '@/server/games/turns';
import { matchKey, type Match, type MatchEntry } from '@/server/matches/match';
import { Refusal } from '@/server/refusal';
import { checkStart, findVisitor, playerOf, requireHost, roomNameFrom, settingsFrom } from './decisions';
import { dealField, raceKey, Races, type NoGuessDealer } from './races';
import {
  duelOf,
  expiryOf,
  hasExpired,
  hashesOf,
  raceDeadline,
  roomKey,
  roomReferee,
  runningRound,
  type Result,
  type Room,
  type RoomEntry,
  type RoomSetup,
  type Round,
  type Secret,
} from './room';
import { RoomWatch } from './roomWatch';
import { gameRows, planRound, readResults } from './rounds';

/** A room, with how its latest round stands. */
export interface Sight {
  room: Room;
  results: readonly Result[];
}

const BUSY_ROOMS = 1_000;
const DELETED_AT_ONCE = 100;

/** Lets the callers who ask about one room together share one answer, which is never older than their question. */
function shared<T>(read: (id: string) => Promise<T>): (id: string) => Promise<T> {
  const askers = keeping<(id: string) => Promise<T>>(BUSY_ROOMS);
  const batches = (id: string): ((id: string) => Promise<T>) =>
    inBatches(async (asked) => Array<T>(asked.length).fill(await read(id)));
  return (id) => askers(id, () => batches(id))(id);
}

const noSuchRoom = (): Refusal => new Refusal({ code: 'not-found', why: 'room' });

/** The stored rooms. Whatever has fallen due in one is done by whichever process looks at it next. */
export class Rooms {
  readonly races: Races;
  private readonly journal: Journal<RoomSetup, RoomEntry, Room>;
  private readonly snapshot = shared((id) => this.journal.read(roomKey(id), (room) => ({ ...room })));
  readonly settle = shared((id) => this.bringUpToDate(id));

  constructor(
    private readonly context: Pick<Context, 'database' | 'matches' | 'tasks' | 'now'>,
    private readonly dealer: NoGuessDealer,
  ) {
    const { database, matches } = context;
    this.journal = new Journal(database, roomReferee, noSuchRoom);
    this.races = new Races(database);
    matches.watch.watched.push(new RoomWatch(matches.watch, this));
  }

  async add(wanted: RoomRequest, hostSecret: string): Promise<string> {
    const { database, tasks, now } = this.context;
    const [name, settings] = [roomNameFrom(wanted.name), settingsFrom(wanted)];
    // Only to prove that the fleet fits, as a preset's does.
    if (settings.game === 'battleship' && typeof wanted.rules === 'object') {
      await tasks.run({ large: true }, 'placeFleet', settings.rules);
    }
    const hashes = hashesOf(hostSecret);
    const setup = { id: freshId(), createdAt: now(), name, settings, limit: wanted.rounds, hashes };
    await database.sql
      .insertInto('games')
      .values({
        ...roomKey(setup.id),
        id: setup.id,
        origin: 'room',
        setup: JSON.stringify(setup),
        revision: 1,
        created_at: setup.createdAt,
        expires_at: expiryOf(roomReferee.start(setup)),
        code_hash: hashes.short,
      })
      .execute();
    return setup.id;
  }

  async look(id: string): Promise<Sight> {
    const sight = await this.settle(id);
    if (hasExpired(sight.room, this.context.now())) throw noSuchRoom();
    return sight;
  }

  /** Commits the entry that `decide` makes, if any, and gives the room as it then is. */
  async act(id: string, decide: (room: Room, time: number) => RoomEntry | null): Promise<Sight> {
    await this.look(id);
    await this.append(id, (room) => decide(room, this.context.now()));
    return this.look(id);
  }

  /** `false` too if the database cannot say. The route itself then gives the cause. */
  hasSeat(id: string, secretHash: string): Promise<boolean> {
    return this.snapshot(id).then(
      (room) => findVisitor(room, secretHash) !== null,
      () => false,
    );
  }

  /** The games are stored first, so that no crash can leave a round without them. */
  async startRound(id: string, secretHash: string): Promise<Sight> {
    const { database, matches, now } = this.context;
    const { room } = await this.look(id);
    requireHost(room, secretHash);
    checkStart(room);
    const plan = await planRound(room, () => this.drawSecret(room));
    await matches.watch.beforeClockStarts();
    const time = now();
    const rows = gameRows(room, plan, time);
    await database.sql.insertInto('games').values(rows).execute();
    try {
      await this.append(id, (latest) => {
        checkStart(latest);
        if (latest.rounds.length > room.rounds.length) throw new Refusal({ code: 'round-running' });
        return { action: 'start', plan, time };
      });
    } catch (error) {
      // After any other error, the entry may have been committed all the same.
      if (error instanceof Refusal) await this.deleteRows(rows);
      throw error;
    }
    return this.look(id);
  }

  /** A move in a race. `number` is the round that it is meant for, if the caller says. */
  move(id: string, secretHash: string, request: MoveRequest, number?: number): Promise<MoveReply> {
    const { matches, now } = this.context;
    return matches.watch.offTheClock(async () => {
      const time = now();
      let room = await this.snapshot(id);
      if (time >= (raceDeadline(room, matches.watch.outages) ?? 0)) ({ room } = await this.look(id));
      const player = playerOf(room, secretHash).id;
      if (room.settings.kind !== 'race') throw new Refusal({ code: 'not-a-race' });
      if (!room.rounds.at(-1)?.racers.includes(player)) throw new Refusal({ code: 'not-in-round' });
      const round = runningRound(room);
      if (!round || round.isCut || (number ?? room.rounds.length) !== room.rounds.length) throw gameOver();
      return this.races.move(raceKey(room, round, player), request, Math.max(time, round.startedAt));
    });
  }

  /** Adds to a duel on the room's own authority. */
  inDuel(id: string, decide: (match: Match, time: number) => MatchEntry | null): Promise<void> {
    const { matches, now } = this.context;
    return matches.journal.append(
      matchKey(id),
      (match) => decide(match, now()),
      () => undefined,
    );
  }

  /** Deletes the rooms that have been idle too long: a few games at a time, so that moves are stored in between. */
  async sweep(): Promise<void> {
    const { database, now } = this.context;
    const games = database.sql.selectFrom('games').select(['key', 'id']);
    for (const { key, id } of await games
      .where('origin', '=', 'room')
      .where('expires_at', '<=', now())
      .execute()) {
      const { room } = await this.settle(id);
      if (!hasExpired(room, now())) {
        await database.sql
          .updateTable('games')
          .set({ expires_at: expiryOf(room) })
          .where('key', '=', key)
          .execute();
        continue;
      }
      const some = games.where('room_key', '=', key).limit(DELETED_AT_ONCE);
      for (let rows; (rows = await some.execute()).length > 0;) await this.deleteRows(rows);
      await this.deleteRows([{ key }]);
    }
  }

  private async deleteRows(rows: { key: string }[]): Promise<void> {
    const keys = rows.map(({ key }) => key);
    await this.context.database.sql.deleteFrom('games').where('key', 'in', keys).execute();
  }

  private append(id: string, decide: (room: Room) => RoomEntry | null): Promise<Room> {
    return this.journal.append(roomKey(id), decide, (room) => ({ ...room }));
  }

  private async drawSecret({ settings }: Room): Promise<Secret> {
    if (settings.game === 'minesweeper') return dealField(settings, this.dealer);
    const large = !presetOf(settings.rules) && !isDeepStrictEqual(settings.rules, SMALL_BOARD);
    return { fleet: await this.context.tasks.run({ large }, 'placeFleet', settings.rules) };
  }

  /** Ends the games that cannot go on, and then the round if none is left. Any step can be repeated after a crash. */
  private async bringUpToDate(id: string): Promise<Sight> {
    const { sql } = this.context.database;
    const room = await this.snapshot(id);
    const round = runningRound(room);
    if (!round) return { room, results: room.rounds.at(-1)?.results ?? [] };

    const ranOutAt = await this.timeRanOut(room, round);
    let results = await readResults(sql, room, round);
    const stopped = results.filter(
      ({ id: player, status }) =>
        status === 'playing' && (ranOutAt !== null || room.members[player - 1].gone),
    );
    await Promise.all(stopped.map((result) => this.stop(room, round, result.id, ranOutAt)));
    if (stopped.length > 0) results = await readResults(sql, room, round);
    if (results.some(({ status }) => status === 'playing')) return { room, results };

    await Promise.all(
      round.duels.map((duel) =>
        // It keeps the time of the duel's end, which the room's idle days count from.
        this.inDuel(duel.id, ({ isSealed, activeAt }) =>
          isSealed ? { action: 'reveal', seat: 0, time: activeAt } : null,
        ),
      ),
    );
    const time = Math.max(...results.map(({ playedAt }) => playedAt));
    await this.append(id, (latest) =>
      runningRound(latest)?.id === round.id ? { action: 'end', results, time } : null,
    );
    return this.bringUpToDate(id);
  }

  /** When a race's time ran out, if it has. */
  private async timeRanOut(room: Room, round: Round): Promise<number | null> {
    const { matches, now } = this.context;
    if (round.isCut) return now();
    const overdueAt = (time: number): number | null => {
      const deadline = raceDeadline(room, matches.watch.outages);
      return deadline !== null && time >= deadline ? deadline : null;
    };
    return overdueAt(now()) === null ? null : overdueAt(await matches.watch.findOutages());
  }

  private stop(room: Room, round: Round, player: number, ranOutAt: number | null): Promise<void> {
    const duel = duelOf(round, player);
    if (!duel)
      return this.races.stop(raceKey(room, round, player), ranOutAt ?? this.context.now(), ranOutAt !== null);
    const { seat } = duel;
    return this.inDuel(duel.id, ({ game }, time) => (isOver(game) ? null : { action: 'resign', seat, time }));
  }
}
