import type { Context } from '@/server/createServer';
import { outageOf } from '@/server/database/database';
import type { Outage } from './clock';
import { Pulse, seatKey } from './pulse';
import { Streams } from './streams';

/** A kind of thing that has clocks and streams: matches, or rooms. */
export interface Watched {
  owns(key: string): boolean;
  /** Ends whatever was out of time at that beat, and gives when to look again. */
  settleClock(key: string, beatAt: number): Promise<number | null>;
  /** Brings the streams that a key concerns up to date, or with `null`, all of them. */
  refresh(key: string | null): Promise<void>;
  /** Tells those who have not heard that a player has come or gone, or that a clock stood still. */
  refreshStale(): Promise<void>;
}

/** What happens while nobody moves: clocks run out, and players come and go. */
export class Watch {
  readonly streams: Streams;
  readonly now: () => number;
  readonly watched: Watched[] = [];
  private readonly pulse: Pulse;
  /** Whether a clock may be running. A server with none and no streams leaves the database alone. */
  private mayHaveClocks = true;

  constructor(private readonly context: Pick<Context, 'settings' | 'database' | 'now'>) {
    this.now = context.now;
    this.streams = new Streams(context.settings.maxStreams);
    this.pulse = new Pulse(context);
  }

  get outages(): readonly Outage[] {
    return this.pulse.outages;
  }

  /** Gives a test of whether a seat has a stream open, in any process. */
  presenceIn(key: string): (seat: number) => boolean {
    const here = this.streams.seatsOf(key);
    return (seat) => here.has(seat) || this.pulse.elsewhere.has(seatKey(key, seat));
  }

  /** Any process has added an entry, which may have started a clock. */
  async changed(key: string | null): Promise<void> {
    this.mayHaveClocks = true;
    await Promise.all(this.watched.map((each) => each.refresh(key)));
  }

  /** Makes a move that a clock waits for. The time that the database costs it is left off the clocks. */
  async offTheClock<T>(move: () => Promise<T>): Promise<T> {
    const arrivedAt = this.now();
    try {
      return await move();
    } catch (error) {
      if (outageOf(error)) this.pulse.noteRefusal(arrivedAt);
      throw error;
    }
  }

  /** A clock looks overdue, but the server may have been away. Gives the time up to which outages are now known. */
  findOutages(): Promise<number> {
    this.mayHaveClocks = true;
    return this.pulse.beat(true);
  }

  /** The time before the first beat would otherwise look like an outage. */
  async beforeClockStarts(): Promise<void> {
    await this.pulse.beat(await this.hasClocks());
  }

  /** Has every process watch a clock that has just started. */
  async startClock(key: string, deadline: number): Promise<void> {
    await this.beforeClockStarts();
    await this.context.database.sql
      .updateTable('games')
      .set({ due_at: deadline })
      .where('key', '=', key)
      .execute();
    this.mayHaveClocks = true;
  }

  private async hasClocks(): Promise<boolean> {
    const running = this.context.database.sql
      .selectFrom('games')
      .select('key')
      .where('due_at', '>', 0)
      .limit(1);
    return (await running.executeTakeFirst()) !== undefined;
  }

  /** Every couple of seconds: leaves a sign of life, ends games whose time is out, and tells who has come or gone. */
  async beat(): Promise<void> {
    const { sql } = this.context.database;
    const keys = this.streams.keys();
    if (!this.mayHaveClocks && keys.length === 0 && !this.pulse.isPublishing) return;
    const clocksRun = await this.hasClocks();
    this.mayHaveClocks = clocksRun;
    if (!clocksRun && keys.length === 0 && !this.pulse.isPublishing) return;

    const here = keys.flatMap((key) => [...this.streams.seatsOf(key)].map((seat) => seatKey(key, seat)));
    const beatAt = await this.pulse.beat(clocksRun, new Set(here));
    const due = clocksRun
      ? await sql.selectFrom('games').select(['key', 'due_at']).where('due_at', '<=', beatAt).execute()
      : [];
    for (const { key, due_at } of due) {
      const next = await this.watched.find((each) => each.owns(key))!.settleClock(key, beatAt);
      await sql
        .updateTable('games')
        .set({ due_at: next })
        .where('key', '=', key)
        .where('due_at', '=', due_at)
        .execute();
    }

    for (const each of this.watched) await each.refreshStale();
  }
}
