import { range } from '@/lib/lists';
import { freshId } from '@/lib/random';
import type { Context } from '@/server/createServer';
import { ROWS_AT_ONCE } from '@/server/database/batches';
import { TIME_TO_RETRY_MS, type Outage } from './clock';

/*
 * What the server's processes know of each other, through the database. Each leaves a sign of life on every beat, with
 * the seats that have a stream open in it. A seat is present if a live process holds it. A gap in everyone's signs of
 * life is an outage, which no player's clock counts. So is a time when the database refused moves.
 */

/** A gap of more than a couple of beats is an outage. */
const OUTAGE_MS = 5_000;

/** A process this quiet has died, and its players are gone. */
const DEAD_MS = 10_000;

/** The rows of a dead process are kept for this long, in case it was only stalled. */
const FORGOTTEN_MS = 24 * 60 * 60 * 1000;

export const seatKey = (key: string, seat: number): string => `${seat} ${key}`;

export class Pulse {
  /** Earliest first. They may overlap. */
  outages: Outage[] = [];
  /** Times when moves were refused, which this process has yet to store. */
  private refusals: Outage[] = [];
  /** The seats that other processes hold. */
  elsewhere = new Set<string>();
  private readonly id = freshId();
  private beatAt: number | null = null;
  private published = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: Pick<Context, 'database' | 'now'>) {}

  /**
   * One beat at a time. `here` is the seats that this process holds, if they are to be published. It gives the time up
   * to which outages are known: the process may have been frozen since.
   */
  beat(clocksRun: boolean, here?: Set<string>): Promise<number> {
    const beat = this.queue.then(async () => {
      const now = this.context.now();
      await this.noteOutage(clocksRun, now);
      if (here) await this.share(here);
      return now;
    });
    this.queue = beat.catch(() => undefined);
    return beat;
  }

  /** It holds here at once, and for the other processes once a beat has got it into the database. */
  noteRefusal(arrivedAt: number): void {
    const last = this.refusals.at(-1);
    const goesOn = last && arrivedAt - last.to < TIME_TO_RETRY_MS;
    const refusal = { from: goesOn ? Math.min(last.from, arrivedAt) : arrivedAt, to: this.context.now() };
    this.refusals = [...this.refusals.slice(0, goesOn ? -1 : undefined), refusal];
    this.outages = inOrder([...this.outages.filter((outage) => !goesOn || outage !== last), refusal]);
  }

  get isPublishing(): boolean {
    return this.published.size > 0;
  }

  private async noteOutage(clocksRun: boolean, now: number): Promise<void> {
    const { sql } = this.context.database;
    const latest = await sql
      .selectFrom('processes')
      .select('beat_at')
      .orderBy('beat_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    // A process that has just started cannot tell a quick restart from a neighbour's pause, so any gap counts.
    const isGap = latest && now - latest.beat_at > (this.beatAt === null ? 0 : OUTAGE_MS);
    const { refusals } = this;
    const found = isGap ? [...refusals, { from: latest.beat_at, to: now }] : refusals;
    for (const { from, to } of clocksRun ? found : []) {
      await sql
        .insertInto('outages')
        .values({ from_at: from, to_at: to })
        .onConflict((conflict) =>
          conflict.column('from_at').doUpdateSet({ to_at: to }).where('outages.to_at', '<', to),
        )
        .execute();
    }
    if (this.beatAt === null || now - this.beatAt > DEAD_MS) {
      await sql
        .deleteFrom('processes')
        .where('beat_at', '<', now - FORGOTTEN_MS)
        .execute();
      await sql.deleteFrom('presence').where('process_id', '=', this.id).execute();
      this.published.clear();
    }
    await sql
      .insertInto('processes')
      .values({ id: this.id, beat_at: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ beat_at: now }))
      .execute();
    this.beatAt = now;
    if (!clocksRun && this.outages.length > 0) await sql.deleteFrom('outages').execute();
    const stored = clocksRun
      ? await sql.selectFrom('outages').select(['from_at as from', 'to_at as to']).execute()
      : [];
    // A move may have been refused while this beat ran.
    this.refusals = this.refusals.filter((refusal) => !refusals.includes(refusal));
    this.outages = inOrder([...stored, ...this.refusals]);
  }

  /** Writes only what has changed, so a beat costs little however many are playing. */
  private async share(here: Set<string>): Promise<void> {
    const { sql } = this.context.database;
    const own = { process_id: this.id };
    for (const seats of chunksOf([...here].filter((seat) => !this.published.has(seat)))) {
      await sql
        .insertInto('presence')
        .values(seats.map((seat) => ({ ...own, seat })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      seats.forEach((seat) => this.published.add(seat));
    }
    for (const seats of chunksOf([...this.published].filter((seat) => !here.has(seat)))) {
      await sql.deleteFrom('presence').where('process_id', '=', this.id).where('seat', 'in', seats).execute();
      seats.forEach((seat) => this.published.delete(seat));
    }
    const others = await sql
      .selectFrom('processes')
      .innerJoin('presence', 'process_id', 'id')
      .select('seat')
      .where('id', '!=', this.id)
      .where('beat_at', '>', this.context.now() - DEAD_MS)
      .execute();
    this.elsewhere = new Set(others.map(({ seat }) => seat));
  }
}

const inOrder = (outages: Outage[]): Outage[] => outages.toSorted((a, b) => a.from - b.from);

const chunksOf = <T>(items: T[]): T[][] =>
  range(Math.ceil(items.length / ROWS_AT_ONCE)).map((batch) =>
    items.slice(batch * ROWS_AT_ONCE, (batch + 1) * ROWS_AT_ONCE),
  );
