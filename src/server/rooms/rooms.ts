import { LRUCache } from 'lru-cache';
import type { MoveReply, MoveRequest } from '@/formats/api/games';
import type { RoomRequest } from '@/formats/api/rooms';
import { freshId } from '@/lib/random';
import type { Context } from '@/server/createServer';
import { inBatches } from '@/server/database/batches';
import { Journal } from '@/server/database/journal';
import { deleteGames } from '@/server/games/library';
import { gameOver } from '@/server/games/turns';
import { Refusal } from '@/server/refusal';
import { checkFleetFits } from '@/server/tasks';
import {
  checkStart,
  findVisitor,
  playerOf,
  requireHost,
  roomNameFrom,
  settingsFrom,
  visitorOf,
  type Visitor,
} from './decisions';
import { raceKey, Races, type NoGuessDealer } from './races';
import {
  expiryOf,
  hasExpired,
  hashesOf,
  raceDeadline,
  roomKey,
  roomReferee,
  runningRound,
  type Room,
  type RoomEntry,
  type RoomSetup,
  type RoundResult,
} from './room';
import { RoomWatch } from './roomWatch';
import { gameRows, planRound, settleGames } from './rounds';

/** A room, with how its latest round stands. */
export interface Sight {
  room: Room;
  results: readonly RoundResult[];
}

const BUSY_ROOMS = 1_000;
const DELETED_AT_ONCE = 100;

/** Lets the callers who ask about one room together share one answer, which is never older than their question. */
function shared<T>(read: (id: string) => Promise<T>): (id: string) => Promise<T> {
  const batches = new LRUCache<string, (id: string) => Promise<T>>({
    max: BUSY_ROOMS,
    memoMethod: (id) => inBatches(async (asked) => Array<T>(asked.length).fill(await read(id))),
  });
  return (id) => batches.memo(id)(id);
}

const keysOf = (rows: { key: string }[]): string[] => rows.map(({ key }) => key);

const noSuchRoom = (): Refusal => new Refusal({ code: 'not-found', why: 'room' });

/** The stored rooms. Whatever has fallen due in one is done by whichever process looks at it next. */
export class Rooms {
  readonly races: Races;
  private readonly journal: Journal<RoomSetup, RoomEntry, Room>;
  private readonly snapshot = shared((id) => this.journal.read(roomKey(id), (room) => ({ ...room })));
  readonly settle = shared((id) => this.bringUpToDate(id));

  constructor(
    private readonly context: Pick<Context, 'database' | 'watch' | 'matches' | 'tasks' | 'now'>,
    dealer: NoGuessDealer,
  ) {
    this.journal = new Journal(context.database, roomReferee, noSuchRoom);
    this.races = new Races(context, dealer);
    context.watch.watched.push(new RoomWatch(context.watch, this));
  }

  async add(wanted: RoomRequest, hostSecret: string): Promise<string> {
    const { database, tasks, now } = this.context;
    const [name, settings] = [roomNameFrom(wanted.name), settingsFrom(wanted)];
    await checkFleetFits(tasks, wanted.rules);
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

  /** The room, and who the holder of this secret is there. It refuses a stranger. */
  async visit(id: string, secretHash: string): Promise<Visitor & { room: Room }> {
    const { room } = await this.look(id);
    return { room, ...visitorOf(room, secretHash) };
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
    const { database, watch, now } = this.context;
    const { room } = await this.look(id);
    requireHost(room, secretHash);
    checkStart(room);
    const plan = await planRound(room, this.races);
    await watch.beforeClockStarts();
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
      if (error instanceof Refusal) await deleteGames(this.context, keysOf(rows));
      throw error;
    }
    return this.look(id);
  }

  /** A move in a race. `number` is the round that it is meant for, if the caller says. */
  move(id: string, secretHash: string, request: MoveRequest, number?: number): Promise<MoveReply> {
    const { watch, now } = this.context;
    return watch.offTheClock(async () => {
      const time = now();
      let room = await this.snapshot(id);
      if (time >= (raceDeadline(room, watch.outages) ?? 0)) ({ room } = await this.look(id));
      const player = playerOf(room, secretHash).id;
      if (room.settings.kind !== 'race') throw new Refusal({ code: 'not-a-race' });
      if (!room.rounds.at(-1)?.racers.includes(player)) throw new Refusal({ code: 'not-in-round' });
      const round = runningRound(room);
      if (!round || round.isCut || (number ?? room.rounds.length) !== room.rounds.length) throw gameOver();
      return this.races.move(raceKey(room, round, player), request, Math.max(time, round.startedAt));
    });
  }

  /** Deletes the rooms that have been idle too long: a few games at a time, so that moves are stored in between. */
  async sweep(): Promise<void> {
    const {
      database: { sql },
      now,
    } = this.context;
    const games = sql.selectFrom('games').select(['key', 'id']);
    const due = games.where('origin', '=', 'room').where('expires_at', '<=', now());
    for (const { key, id } of await due.execute()) {
      const { room } = await this.settle(id);
      if (!hasExpired(room, now())) {
        await sql
          .updateTable('games')
          .set({ expires_at: expiryOf(room) })
          .where('key', '=', key)
          .execute();
        continue;
      }
      const some = games.where('room_key', '=', key).limit(DELETED_AT_ONCE);
      for (let rows; (rows = await some.execute()).length > 0;) await deleteGames(this.context, keysOf(rows));
      await deleteGames(this.context, [key]);
    }
  }

  private append(id: string, decide: (room: Room) => RoomEntry | null): Promise<Room> {
    return this.journal.append(roomKey(id), decide, (room) => ({ ...room }));
  }

  /** Ends the games that cannot go on, and then the round if none is left. Any step can be repeated after a crash. */
  private async bringUpToDate(id: string): Promise<Sight> {
    const room = await this.snapshot(id);
    const round = runningRound(room);
    if (!round) return { room, results: room.rounds.at(-1)?.results ?? [] };

    const results = await settleGames(this.context, this.races, room, round);
    if (results.some(({ status }) => status === 'playing')) return { room, results };

    await Promise.all(
      round.duels.map((duel) =>
        // It keeps the time of the duel's end, which the room's idle days count from.
        this.context.matches.actForRoom(duel.id, ({ isSealed, activeAt }) =>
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
}
