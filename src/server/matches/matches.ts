import type { MatchView } from '../../formats/api/matches';
import { enemyOf } from '../../rules/battleship/players';
import type { Seat } from '../../rules/battleship/types';
import type { Context } from '../context';
import { Journal, noSuchGame } from '../database/journal';
import { hasExpired, offerRematch, seatOf, type Decision } from './decisions';
import { INVITATION_LIFE_MS, matchReferee, matchView, type MatchJournal, type MatchSetup } from './match';

const KEY_PREFIX = 'match:';

/** The prefix keeps a match's routes away from every other kind of row. */
export const keyOf = (id: string): { key: string } => ({ key: KEY_PREFIX + id });

/** The stored matches. */
export class Matches {
  readonly journal: MatchJournal;

  constructor(private readonly context: Pick<Context, 'database' | 'now'>) {
    this.journal = new Journal(context.database, matchReferee);
  }

  /** Does nothing if it is there already. */
  async add(setup: MatchSetup): Promise<void> {
    await this.context.database.sql
      .insertInto('games')
      .values({
        ...keyOf(setup.id),
        id: setup.id,
        origin: 'match',
        setup: JSON.stringify(setup),
        revision: 1,
        created_at: setup.createdAt,
        expires_at: setup.sitters[1] ? null : setup.createdAt + INVITATION_LIFE_MS,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Acts for the holder of a seat. `onlyNew` leaves the earlier shots out of the reply. */
  act(id: string, secretHash: string, decide: Decision, onlyNew = false): Promise<MatchView> {
    const time = this.context.now();
    let seat: Seat;
    let from = 0;
    return this.journal.append(
      keyOf(id),
      (match) => {
        seat = seatOf(match, secretHash, time);
        if (onlyNew) from = match.game.shots.length;
        return decide(match, seat, time);
      },
      (match, revision) => matchView(match, revision, seat, from),
    );
  }

  read(id: string, secretHash: string): Promise<MatchView> {
    return this.act(id, secretHash, () => null);
  }

  /** The first call offers a rematch, and every call gives it. The seats and their secrets carry over. */
  async rematch(id: string, secretHash: string): Promise<MatchView> {
    await this.act(id, secretHash, offerRematch);
    const setup = await this.journal.read(keyOf(id), ({ game, holders, rematch, activeAt }): MatchSetup => {
      if (!rematch) throw noSuchGame();
      const { rules, firstSeat } = game;
      return {
        id: rematch.id,
        createdAt: activeAt,
        rules,
        firstSeat: enemyOf(firstSeat),
        sitters: holders,
        invitationHash: null,
      };
    });
    await this.add(setup);
    return this.read(setup.id, secretHash);
  }

  /** Deletes the matches that nobody joined in time. */
  async sweep(): Promise<void> {
    const { sql } = this.context.database;
    const now = this.context.now();
    for (const { key } of await sql
      .selectFrom('games')
      .select('key')
      .where('expires_at', '<=', now)
      .execute()) {
      const expired = await this.journal.read({ key }, (match) => hasExpired(match, now));
      if (expired) await sql.deleteFrom('games').where('key', '=', key).execute();
      else await sql.updateTable('games').set({ expires_at: null }).where('key', '=', key).execute();
    }
  }
}
