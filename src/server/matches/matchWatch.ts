import type { Seat } from '@/rules/battleship/types';
import { ONLOOKER, type Reader } from '@/server/live/streams';
import type { Watch, Watched } from '@/server/live/watch';
import { timeOut } from './decisions';
import { awaitedSeats, deadlineOf, isMatchKey, type MatchJournal } from './match';
import { matchView, presentIn } from './view';

/** What a reader has been sent so far. */
interface Told {
  revision: number;
  shots: number;
  /** What can change without a revision. */
  surroundings?: string;
}

/** The clocks and streams of matches. News is only a nudge: what is sent is read from the journal. */
export class MatchWatch implements Watched {
  readonly owns = isMatchKey;
  private readonly told = new WeakMap<Reader, Told>();

  constructor(
    private readonly watch: Watch,
    private readonly journal: MatchJournal,
  ) {}

  settleClock(key: string, beatAt: number): Promise<number | null> {
    return this.journal.append(
      { key },
      (match) => timeOut(match, beatAt, deadlineOf(match, this.watch.outages)),
      (match) => {
        const deadline = deadlineOf(match, this.watch.outages);
        return deadline !== null && (deadline > beatAt || awaitedSeats(match).length === 1) ? deadline : null;
      },
    );
  }

  async refresh(changed: string | null): Promise<void> {
    const { streams } = this.watch;
    for (const key of (changed === null ? streams.keys() : [changed]).filter(isMatchKey)) {
      if (streams.has(key)) await this.tell(key).catch(() => streams.cutOff(key));
    }
  }

  async refreshStale(): Promise<void> {
    const { streams } = this.watch;
    for (const key of streams.keys().filter(isMatchKey)) {
      const surroundings = this.surroundingsOf(key);
      const isStale = (reader: Reader): boolean => this.told.get(reader)?.surroundings !== surroundings;
      if (streams.readersOf(key).some(isStale)) await this.refresh(key);
    }
  }

  private surroundingsOf(key: string): string {
    const { outages } = this.watch;
    return JSON.stringify([presentIn(this.watch, key), outages.length, outages.at(-1)]);
  }

  private tell(key: string): Promise<void> {
    return this.journal.read({ key }, (match, revision) => {
      const surroundings = this.surroundingsOf(key);
      for (const reader of this.watch.streams.readersOf(key)) {
        const told = this.told.get(reader) ?? { revision: -1, shots: 0 };
        if (revision < told.revision || (revision === told.revision && surroundings === told.surroundings))
          continue;
        const viewer = reader.seat === ONLOOKER ? null : (reader.seat as Seat);
        const view = matchView(this.watch, match, revision, viewer, told.shots);
        reader.outlet.send(JSON.stringify(view));
        this.told.set(reader, { revision, surroundings, shots: told.shots + view.shots.length });
      }
    });
  }
}
