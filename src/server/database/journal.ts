import { LRUCache } from 'lru-cache';
import { Refusal } from '@/server/refusal';
import { ROWS_AT_ONCE } from './batches';
import type { Database, Sql } from './database';

/** How a set-up and its entries make a game. Entries were checked when they were made. */
export interface Referee<Setup, Entry, State> {
  start(setup: Setup): State;
  apply(state: State, entry: Entry): void;
  /** Stored with each entry, for lists. */
  progress?(state: State): object | null;
  /** Its share of the memory for kept games. */
  cells(state: State): number;
  /** Whether every process is told of each entry. */
  announced: boolean;
}

interface Replayed<State> {
  state: State;
  /** How many entries it holds. */
  length: number;
}

/** Which game, and how many entries it was just seen to have, if that is known. */
export interface GameKey {
  key: string;
  length?: number;
}

/** Games kept in memory, counted in cells. Any other is replayed from the database when it is wanted. */
const KEPT_CELLS = 500_000;

export const noSuchGame = (): Refusal => new Refusal({ code: 'not-found', why: 'game' });

/**
 * A game is a set-up and an append-only list of entries. The database has the last word; a game is also
 * kept replayed in memory, so that a move costs the same late as early.
 */
export class Journal<Setup, Entry, State> {
  private readonly kept = new LRUCache<string, Replayed<State>>({
    maxSize: KEPT_CELLS,
    sizeCalculation: ({ state }) => Math.max(100, this.referee.cells(state)),
  });
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly referee: Referee<Setup, Entry, State>,
    private readonly missing = noSuchGame,
  ) {}

  /** `answer` must copy what it needs: the state goes on changing in place. */
  read<T>(game: GameKey, answer: (state: State, length: number) => T): Promise<T> {
    return this.append(game, () => null, answer);
  }

  /** Commits the entry that `decide` makes, if it makes one, and only then answers. It may throw a refusal. */
  append<T>(
    { key, length }: GameKey,
    decide: (state: State) => Entry | null,
    answer: (state: State, length: number) => T,
  ): Promise<T> {
    return this.inTurn(key, async () => {
      for (;;) {
        const replayed = await this.catchUp(key, length);
        const entry = decide(replayed.state);
        // If another process took the number first, decide again in the light of its entry.
        if (!entry || (await this.commit(key, replayed, entry)))
          return answer(replayed.state, replayed.length);
      }
    });
  }

  private async commit(key: string, replayed: Replayed<State>, entry: Entry): Promise<boolean> {
    const { database, referee } = this;
    // The state runs ahead of the database here, so it is not kept unless the database follows.
    this.kept.delete(key);
    referee.apply(replayed.state, entry);
    const reached = referee.progress?.(replayed.state);
    const progress = reached ? JSON.stringify(reached) : null;
    const row = { game_key: key, number: ++replayed.length, body: JSON.stringify(entry), progress };
    const committed = await (referee.announced ? database.commitAndAnnounce(row) : database.commitMove(row));
    if (committed) this.kept.set(key, replayed);
    return committed;
  }

  private async catchUp(key: string, length = Infinity): Promise<Replayed<State>> {
    const kept = this.kept.get(key);
    if (kept && kept.length >= length) return kept;
    const replayed = kept ?? (await this.start(key));
    for await (const entries of readMoves<Entry>(this.database.sql, key, replayed.length)) {
      for (const entry of entries) {
        this.referee.apply(replayed.state, entry);
        replayed.length++;
      }
    }
    this.kept.set(key, replayed);
    return replayed;
  }

  private async start(key: string): Promise<Replayed<State>> {
    const { setup } = await this.database.sql
      .selectFrom('games')
      .select('setup')
      .where('key', '=', key)
      .executeTakeFirstOrThrow(this.missing);
    return { state: this.referee.start(JSON.parse(setup)), length: 0 };
  }

  /** One task at a time for each game. */
  private inTurn<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(key) ?? Promise.resolve()).then(task);
    const leave = (): void => void (this.queues.get(key) === settled && this.queues.delete(key));
    const settled: Promise<void> = result.then(leave, leave);
    this.queues.set(key, settled);
    return result;
  }
}

/** A game's entries past the first `after`, a page at a time, so that a long game holds nobody up. */
export async function* readMoves<Entry>(sql: Sql, key: string, after = 0): AsyncGenerator<Entry[]> {
  for (let read = after; ; read += ROWS_AT_ONCE) {
    const rows = await sql
      .selectFrom('moves')
      .select('body')
      .where('game_key', '=', key)
      .where('number', '>', read)
      .where('number', '<=', read + ROWS_AT_ONCE)
      .orderBy('number')
      .execute();
    yield rows.map(({ body }) => JSON.parse(body));
    if (rows.length < ROWS_AT_ONCE) return;
  }
}
