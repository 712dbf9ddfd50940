import { setTimeout } from 'node:timers/promises';
import { isRacing } from '@/formats/api/roomEvents';
import type { RoomEvent, RoomPlayer } from '@/formats/api/rooms';
import { matchKey } from '@/server/matches/match';
import type { Reader } from '@/server/matches/streams';
import type { Watch, Watched } from '@/server/matches/watch';
import { findVisitor, type Visitor } from './decisions';
import { hasExpired, raceDeadline, roomIdIn, roomKey, runningRound, type Room } from './room';
import type { Rooms } from './rooms';
import { commonView, ownView, presenceOf } from './views';

/*
 * Traffic must not grow with the square of the players. So a room's news goes out at most once a tick, it holds only
 * what has changed, and a player is sent only a few rows.
 */

const TICK_MS = 200;
const LEADERS = 7;

/** A room that has streams open here. */
interface Followed {
  isStale: boolean;
  isTicking: boolean;
  /** As it was last sent. */
  room?: Room;
  standing?: string;
  duels: Set<string>;
}

/** What a reader was last sent: the JSON of each field by its name, and of each player by their `id`. */
interface Told {
  fields: Map<string, string>;
  rows: Map<number, string>;
}

function rowsFor({ role, member }: Visitor, players: RoomPlayer[]): RoomPlayer[] {
  if (role !== 'player') return players;
  const enemy = players.find(({ id }) => id === member?.id)?.duel?.enemy;
  return players.filter(({ id }, index) => index < LEADERS || id === member?.id || id === enemy);
}

const jsonOfEach = (fields: object): [string, string][] =>
  Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]);

/** The clocks and streams of rooms. */
export class RoomWatch implements Watched {
  private readonly followed = new Map<string, Followed>();
  private readonly told = new WeakMap<Reader, Told>();

  constructor(
    private readonly watch: Watch,
    private readonly rooms: Rooms,
  ) {}

  owns(key: string): boolean {
    return roomIdIn(key) !== undefined;
  }

  async settleClock(key: string): Promise<number | null> {
    const { room } = await this.rooms.settle(roomIdIn(key)!);
    return raceDeadline(room, this.watch.outages);
  }

  async refresh(key: string | null): Promise<void> {
    const id = key && roomIdIn(key);
    if (id) return this.markStale(id);
    for (const [each, { duels }] of this.followed) if (key === null || duels.has(key)) this.markStale(each);
  }

  async refreshStale(): Promise<void> {
    for (const [id, { room, standing }] of this.followed) {
      if (!this.hasReaders(id)) this.followed.delete(id);
      else if (room && standing !== this.standingOf(room)) this.markStale(id);
    }
  }

  private hasReaders(id: string): boolean {
    return this.watch.streams.has(roomKey(id).key);
  }

  /** What can change without an entry. */
  private standingOf(room: Room): string {
    const { outages, now } = this.watch;
    return JSON.stringify([
      room.members.map(presenceOf(this.watch, room)),
      raceDeadline(room, outages),
      hasExpired(room, now()),
    ]);
  }

  private markStale(id: string): void {
    if (!this.hasReaders(id)) return;
    const followed = this.followed.get(id) ?? { isStale: true, isTicking: false, duels: new Set() };
    this.followed.set(id, followed);
    followed.isStale = true;
    if (!followed.isTicking) void this.tick(id, followed);
  }

  private async tick(id: string, followed: Followed): Promise<void> {
    followed.isTicking = true;
    while (followed.isStale && this.hasReaders(id)) {
      followed.isStale = false;
      const pause = setTimeout(TICK_MS, null, { ref: false });
      await this.tell(id, followed).catch(() => this.watch.streams.cutOff(roomKey(id).key));
      await pause;
    }
    followed.isTicking = false;
  }

  private async tell(id: string, followed: Followed): Promise<void> {
    // One who comes while the room is being read may have joined since. The next tick is theirs.
    const readers = this.watch.streams.readersOf(roomKey(id).key);
    const sight = await this.rooms.look(id);
    const { room } = sight;
    const duels = new Set(runningRound(room)?.duels.map((duel) => matchKey(duel.id).key));
    // News of a duel that was not yet known here has gone unheard.
    if ([...duels].some((key) => !followed.duels.has(key))) followed.isStale = true;
    Object.assign(followed, { room, duels, standing: this.standingOf(room) });

    const view = commonView(this.watch, sight);
    const { players, timeLeft, ...common } = view;
    const commonJson = jsonOfEach(common);
    const rowJson = new Map(players.map((row) => [row.id, JSON.stringify(row)]));
    // One finisher can move a hundred places, which a reader who has every row works out alone.
    const placeless = isRacing(view)
      ? new Map(players.map((row) => [row.id, JSON.stringify({ ...row, place: 0 })]))
      : rowJson;

    for (const reader of readers) {
      const visitor = findVisitor(room, reader.secretHash);
      if (!visitor) {
        reader.outlet.end();
        continue;
      }
      const own = ownView(visitor);
      const shown = rowsFor(visitor, players);
      const json = visitor.role === 'player' ? rowJson : placeless;
      const before = this.told.get(reader);
      const told: Told = {
        fields: new Map([...commonJson, ...jsonOfEach(own)]),
        rows: new Map(shown.map((row) => [row.id, json.get(row.id)!])),
      };
      this.told.set(reader, told);

      const changed = shown.filter((row) => told.rows.get(row.id) !== before?.rows.get(row.id));
      const gone = [...(before?.rows.keys() ?? [])].filter((player) => !told.rows.has(player));
      const event: RoomEvent = Object.fromEntries(
        Object.entries({ ...common, ...own }).filter(
          ([name]) => told.fields.get(name) !== before?.fields.get(name),
        ),
      );
      if ('deadline' in event) event.timeLeft = timeLeft;
      if (!before || changed.length > 0) event.players = changed;
      if (gone.length > 0) event.gone = gone;
      if (Object.keys(event).length > 0) reader.outlet.send(JSON.stringify(event));
    }
  }
}
