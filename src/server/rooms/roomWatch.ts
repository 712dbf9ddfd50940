import { setTimeout } from 'node:timers/promises';
import type { Reader } from '@/server/live/streams';
import type { Watch, Watched } from '@/server/live/watch';
import { matchKey } from '@/server/matches/match';
import { findVisitor } from './decisions';
import { newsOf, type Told } from './news';
import { hasExpired, raceDeadline, roomIdIn, roomKey, runningRound, type Room } from './room';
import type { Rooms } from './rooms';
import { commonView, ownView, presenceOf } from './views';

/** A room's news goes out at most this often, however many are moving. */
const TICK_MS = 200;

/** A room that has streams open here. */
interface Followed {
  isStale: boolean;
  isTicking: boolean;
  /** As it was last sent. */
  room?: Room;
  surroundings?: string;
  duels: Set<string>;
}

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
    for (const [id, { room, surroundings }] of this.followed) {
      if (!this.hasReaders(id)) this.followed.delete(id);
      else if (room && surroundings !== this.surroundingsOf(room)) this.markStale(id);
    }
  }

  private hasReaders(id: string): boolean {
    return this.watch.streams.has(roomKey(id).key);
  }

  /** What can change without an entry. */
  private surroundingsOf(room: Room): string {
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
    Object.assign(followed, { room, duels, surroundings: this.surroundingsOf(room) });

    const newsFor = newsOf(commonView(this.watch, sight));
    for (const reader of readers) {
      const visitor = findVisitor(room, reader.secretHash);
      if (!visitor) {
        reader.outlet.end();
        continue;
      }
      const { event, told } = newsFor(ownView(visitor), this.told.get(reader));
      this.told.set(reader, told);
      if (Object.keys(event).length > 0) reader.outlet.send(JSON.stringify(event));
    }
  }
}
