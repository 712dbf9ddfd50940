import type { MatchView, ShortCode } from '@/formats/api/matches';
import type { FoundByCode } from '@/formats/api/rooms';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import type { Context } from '@/server/createServer';
import type { NewRow } from '@/server/database/database';
import { Journal, noSuchGame } from '@/server/database/journal';
import { deleteGames } from '@/server/games/library';
import { freshCode, hashOfCode } from '@/server/secrets';
import { accept, hasExpired, offerRematch, seatOf, timeOut, type Decision } from './decisions';
import {
  deadlineOf,
  INVITATION_LIFE_MS,
  matchKey,
  matchReferee,
  seriesOf,
  storedSetup,
  type Match,
  type MatchEntry,
  type MatchJournal,
  type MatchSetup,
} from './match';
import { MatchWatch } from './matchWatch';
import { matchView, presentIn } from './view';

const SHORT_CODE_LIFE_MS = 60 * 60 * 1000;

export const matchRow = (setup: MatchSetup): NewRow => ({
  ...matchKey(setup.id),
  id: setup.id,
  origin: 'match',
  setup: JSON.stringify(storedSetup(setup)),
  revision: 1,
  created_at: setup.createdAt,
  expires_at: setup.holders[1] ? null : setup.createdAt + INVITATION_LIFE_MS,
});

/** The stored matches. */
export class Matches {
  readonly journal: MatchJournal;
  private readonly clocks: MatchWatch;

  constructor(private readonly context: Pick<Context, 'database' | 'watch' | 'now'>) {
    this.journal = new Journal(context.database, matchReferee);
    this.clocks = new MatchWatch(context.watch, this.journal);
    context.watch.watched.push(this.clocks);
  }

  /** Does nothing if it is there already. */
  async add(setup: MatchSetup): Promise<void> {
    await this.context.database.sql
      .insertInto('games')
      .values(matchRow(setup))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Acts for the holder of a seat. `onlyNew` leaves the earlier shots out of the reply. */
  async act(id: string, secretHash: string, decide: Decision, onlyNew = false): Promise<MatchView> {
    const { watch, now } = this.context;
    let seat: Seat;
    let from = 0;
    const decideOnce = (isClockSettled: boolean): Promise<MatchView | null> => {
      let isOverdue = false;
      return this.journal.append(
        matchKey(id),
        (match) => {
          const [time, deadline] = [now(), deadlineOf(match, watch.outages)];
          seat = seatOf(match, secretHash, time);
          isOverdue = !isClockSettled && timeOut(match, time, deadline) !== null;
          if (onlyNew) from = match.game.shots.length;
          return isOverdue ? null : decide(match, seat, time, deadline);
        },
        (match, revision) => (isOverdue ? null : matchView(watch, match, revision, seat, from)),
      );
    };
    const view = await decideOnce(false);
    if (view) return view;
    await this.clocks.settleClock(matchKey(id).key, await watch.findOutages());
    return (await decideOnce(true))!;
  }

  /** `act`, for what the clock waits for. */
  move(id: string, secretHash: string, decide: Decision, onlyNew = false): Promise<MatchView> {
    return this.context.watch.offTheClock(() => this.act(id, secretHash, decide, onlyNew));
  }

  /** `false` too if the database cannot say. The route itself then gives the cause. */
  hasSeat(id: string, secretHash: string): Promise<boolean> {
    return this.journal
      .read(matchKey(id), ({ holders }) => holders.some((holder) => holder?.secretHash === secretHash))
      .catch(() => false);
  }

  read(id: string, secretHash: string): Promise<MatchView> {
    return this.act(id, secretHash, () => null);
  }

  /** As a seat or an onlooker sees it, for a caller whom a room has let in. */
  viewAs(id: string, viewer: Seat | null): Promise<MatchView> {
    return this.journal.read(matchKey(id), (match, revision) =>
      matchView(this.context.watch, match, revision, viewer),
    );
  }

  /** Adds to a duel on its room's authority, with no seat's secret. */
  actForRoom(id: string, decide: (match: Match, time: number) => MatchEntry | null): Promise<void> {
    return this.journal.append(
      matchKey(id),
      (match) => decide(match, this.context.now()),
      () => undefined,
    );
  }

  /** For the view after whatever may have started the match's clock. */
  async watchClock(view: MatchView): Promise<MatchView> {
    if (view.deadline !== null) await this.context.watch.startClock(matchKey(view.id).key, view.deadline);
    return view;
  }

  /**
   * The first call offers a rematch, and every call gives it. The seats and their secrets carry over.
   * If that one is over too, the call passes to it, and so on to the end of the series.
   */
  async rematch(id: string, secretHash: string): Promise<MatchView> {
    for (let last = id; ;) {
      await this.act(last, secretHash, offerRematch);
      const setup = await this.journal.read(matchKey(last), (match): MatchSetup => {
        const { game, holders, rematch, activeAt, timeLimit, strangers } = match;
        if (!rematch) throw noSuchGame();
        return {
          id: rematch.id,
          createdAt: activeAt,
          rules: game.rules,
          firstSeat: enemyOf(game.firstSeat),
          holders,
          invitationHash: null,
          timeLimit,
          strangers,
          earlierWins: seriesOf(match),
          invited: enemyOf(rematch.by),
        };
      });
      await this.add(setup);
      const next = await this.accept(setup.id, secretHash);
      if (next.phase !== 'over') return next;
      last = next.id;
    }
  }

  async accept(id: string, secretHash: string): Promise<MatchView> {
    const present = presentIn(this.context.watch, matchKey(id).key);
    return this.watchClock(await this.act(id, secretHash, accept(present)));
  }

  /** A match has one short code at a time, so a new one cancels the last. */
  async issueShortCode(id: string): Promise<ShortCode> {
    const [code, expiresAt] = [freshCode(2), this.context.now() + SHORT_CODE_LIFE_MS];
    await this.context.database.sql
      .updateTable('games')
      .set({ code_hash: hashOfCode(code), code_expires_at: expiresAt })
      .where('key', '=', matchKey(id).key)
      .execute();
    return { code, expiresAt };
  }

  /** The match or the room that a short code invites to, until it expires. */
  async findByShortCode(typed: string): Promise<FoundByCode | undefined> {
    const found = await this.context.database.sql
      .selectFrom('games')
      .select(['id', 'origin'])
      .where('code_hash', '=', hashOfCode(typed))
      .where((eb) => eb('origin', '=', 'room').or('code_expires_at', '>', this.context.now()))
      .executeTakeFirst();
    return found && { id: found.id, kind: found.origin === 'room' ? 'room' : 'match' };
  }

  /** Deletes the matches that nobody joined in time. */
  async sweep(): Promise<void> {
    const { sql } = this.context.database;
    const now = this.context.now();
    const due = sql
      .selectFrom('games')
      .select('key')
      .where('origin', '=', 'match')
      .where('expires_at', '<=', now);
    for (const { key } of await due.execute()) {
      const expired = await this.journal.read({ key }, (match) => hasExpired(match, now));
      if (expired) await deleteGames(this.context, [key]);
      else await sql.updateTable('games').set({ expires_at: null }).where('key', '=', key).execute();
    }
  }
}
