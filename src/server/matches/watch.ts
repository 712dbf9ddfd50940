import type { MatchView } from '@/formats/api/matches';
import { SEATS } from '@/rules/battleship/players';
import type { PerSeat, Seat } from '@/rules/battleship/types';
import type { Context } from '@/server/createServer';
import { timeOut } from './decisions';
import {
  awaitedSeats,
  deadlineOf,
  matchKey,
  type MatchJournal,
  type Outage,
  type Surroundings,
} from './match';
import { Pulse, seatKey } from './pulse';
import { Streams } from './streams';

/** What happens to matches while nobody moves: clocks run out, and players come and go. */
export class MatchWatch implements Surroundings {
  readonly streams: Streams;
  readonly now: () => number;
  private readonly pulse: Pulse;
  /** Whether a clock may be running. A server with none and no streams leaves the database alone. */
  private mayHaveClocks = true;

  constructor(
    private readonly context: Pick<Context, 'settings' | 'database' | 'now'>,
    private readonly journal: MatchJournal,
  ) {
    this.now = context.now;
    this.streams = new Streams(journal, this, context.settings.maxStreams);
    this.pulse = new Pulse(context);
  }

  get outages(): readonly Outage[] {
    return this.pulse.outages;
  }

  present(key: string): PerSeat<boolean> {
    const isHere = (seat: Seat): boolean =>
      this.streams.holds(key, seat) || this.pulse.elsewhere.has(seatKey(key, seat));
    return [isHere(0), isHere(1)];
  }

  /** Any process has added to a match, which may have started its clock. */
  changed(key: string | null): Promise<void> {
    this.mayHaveClocks = true;
    return this.streams.refresh(key);
  }

  noteRefusedMove(arrivedAt: number): void {
    this.pulse.noteRefusal(arrivedAt);
  }

  /** The server may have been away for some of the time, which a beat finds out first. */
  async judgeOverdue(id: string): Promise<void> {
    this.mayHaveClocks = true;
    await this.settleClock(matchKey(id).key, await this.pulse.beat(true));
  }

  /** Has every process watch the clock of this match, if it has just started. */
  async watchClock(view: MatchView): Promise<MatchView> {
    if (view.deadline === null) return view;
    // The time before the first beat would otherwise look like an outage.
    await this.pulse.beat(await this.hasClocks());
    await this.context.database.sql
      .updateTable('games')
      .set({ due_at: view.deadline })
      .where('key', '=', matchKey(view.id).key)
      .execute();
    this.mayHaveClocks = true;
    return view;
  }

  private async hasClocks(): Promise<boolean> {
    const running = this.context.database.sql
      .selectFrom('games')
      .select('key')
      .where('due_at', '>', 0)
      .limit(1);
    return (await running.executeTakeFirst()) !== undefined;
  }

  /** Ends the match if its time was out at that beat, and gives when to look again. */
  private settleClock(key: string, beatAt: number): Promise<number | null> {
    return this.journal.append(
      { key },
      (match) => timeOut(match, beatAt, deadlineOf(match, this.outages)),
      (match) => {
        const deadline = deadlineOf(match, this.outages);
        return deadline !== null && (deadline > beatAt || awaitedSeats(match).length === 1) ? deadline : null;
      },
    );
  }

  /** Every couple of seconds: leaves a sign of life, ends matches whose time is out, and tells who has come or gone. */
  async beat(): Promise<void> {
    const { sql } = this.context.database;
    const keys = this.streams.keys();
    if (!this.mayHaveClocks && keys.length === 0 && !this.pulse.isPublishing) return;
    const clocksRun = await this.hasClocks();
    this.mayHaveClocks = clocksRun;
    if (!clocksRun && keys.length === 0 && !this.pulse.isPublishing) return;

    const here = keys.flatMap((key) =>
      SEATS.filter((seat) => this.streams.holds(key, seat)).map((seat) => seatKey(key, seat)),
    );
    const beatAt = await this.pulse.beat(clocksRun, new Set(here));
    const due = clocksRun
      ? await sql.selectFrom('games').select(['key', 'due_at']).where('due_at', '<=', beatAt).execute()
      : [];
    for (const { key, due_at } of due) {
      const next = await this.settleClock(key, beatAt);
      await sql
        .updateTable('games')
        .set({ due_at: next })
        .where('key', '=', key)
        .where('due_at', '=', due_at)
        .execute();
    }

    await this.streams.refreshStale();
  }
}
