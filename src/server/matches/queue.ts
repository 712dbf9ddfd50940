import { STRANGER_TIME_LIMIT } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { freshId } from '@/lib/random';
import { rulesKey } from '@/rules/battleship/fleetRules';
import type { Rules } from '@/rules/battleship/types';
import type { Context } from '@/server/createServer';
import type { Tables } from '@/server/database/database';
import { hashOf } from '@/server/secrets';
import { tossForFirstSeat } from './decisions';
import type { MatchSetup, SeatHolder } from './match';

/*
 * Those who would play anyone. A waiter asks again and again, and is paired only with someone who has asked since they
 * last did. So both were there together, and whoever left before the other came is never chosen, however recently.
 * An open stream would not show that: one can look alive for many seconds after its phone has gone.
 */

/** After a longer silence, a waiter counts as having just come. */
export const AWAY_MS = 5_000;

/** For so long, a waiter who missed the news of their match can still ask for it. */
const KEPT_MS = 24 * 60 * 60 * 1000;

type Waiter = Tables['waiters'];

export class Queue {
  constructor(private readonly context: Pick<Context, 'database' | 'matches' | 'now'>) {}

  /** Gives the holder's match, if there is one by now. `admit` may refuse a newcomer, or a change of rules. */
  async wait(holder: SeatHolder, rules: Rules, admit: () => Promise<void>): Promise<MatchView | null> {
    const { sql } = this.context.database;
    const before = await this.find(holder.secretHash);
    if (before?.setup) return this.matchOf(before);
    const rules_hash = hashOf(rulesKey(rules));
    const isBack = before?.rules_hash === rules_hash;
    if (!isBack) await admit();

    const news = { holder: JSON.stringify(holder), rules_hash, seen_at: this.context.now() };
    await sql
      .insertInto('waiters')
      .values({ secret_hash: holder.secretHash, ...news })
      .onConflict((conflict) =>
        conflict.column('secret_hash').doUpdateSet(news).where('waiters.setup', 'is', null),
      )
      .execute();
    if (isBack && news.seen_at - before.seen_at <= AWAY_MS) await this.pair(holder, rules, before);
    return this.matchOf(await this.find(holder.secretHash));
  }

  /** Gives the match, if it is too late to leave. */
  async leave(secretHash: string): Promise<MatchView | null> {
    await this.context.database.sql
      .deleteFrom('waiters')
      .where('secret_hash', '=', secretHash)
      .where('setup', 'is', null)
      .execute();
    return this.matchOf(await this.find(secretHash));
  }

  async sweep(): Promise<void> {
    const { database, now } = this.context;
    await database.sql
      .deleteFrom('waiters')
      .where('seen_at', '<', now() - KEPT_MS)
      .execute();
  }

  private find(secretHash: string): Promise<Waiter | undefined> {
    const { sql } = this.context.database;
    return sql.selectFrom('waiters').selectAll().where('secret_hash', '=', secretHash).executeTakeFirst();
  }

  /** Gives both waiters the match, or neither. Whoever loses a race for a waiter tries again on their next call. */
  private async pair(holder: SeatHolder, rules: Rules, { rules_hash, seen_at }: Waiter): Promise<void> {
    const { sql } = this.context.database;
    const other = await sql
      .selectFrom('waiters')
      .select(['secret_hash', 'holder'])
      .where('rules_hash', '=', rules_hash)
      .where('seen_at', '>=', seen_at)
      .where('setup', 'is', null)
      .where('secret_hash', '!=', holder.secretHash)
      .orderBy('seen_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!other) return;

    const setup: MatchSetup = {
      id: freshId(),
      createdAt: this.context.now(),
      rules,
      firstSeat: tossForFirstSeat(),
      holders: [holder, JSON.parse(other.holder)],
      invitationHash: null,
      timeLimit: STRANGER_TIME_LIMIT,
      strangers: true,
    };
    const both = [holder.secretHash, other.secret_hash].sort();
    await sql.transaction().execute(async (transaction) => {
      const waiters = transaction.updateTable('waiters');
      // A write that changes nothing locks a row in either database. The order keeps two callers from a deadlock.
      for (const secretHash of both) {
        const { numUpdatedRows } = await waiters
          .set({ rules_hash })
          .where('secret_hash', '=', secretHash)
          .where('rules_hash', '=', rules_hash)
          .where('setup', 'is', null)
          .executeTakeFirstOrThrow();
        if (!numUpdatedRows) return;
      }
      await waiters
        .set({ setup: JSON.stringify(setup) })
        .where('secret_hash', 'in', both)
        .execute();
    });
  }

  /** Either waiter's call makes the match, so a process that dies just after pairing them loses nothing. */
  private async matchOf(waiter: Waiter | undefined): Promise<MatchView | null> {
    if (!waiter?.setup) return null;
    const { matches } = this.context;
    const setup: MatchSetup = JSON.parse(waiter.setup);
    await matches.add(setup);
    return matches.watchClock(await matches.read(setup.id, waiter.secret_hash));
  }
}
