import type { GamePage, ServerSummary } from '@/formats/api/games';
import { labelOf, summarise } from '@/formats/record/summarise';
import type { CheckedRecord } from '@/formats/record/types';
import { cellCount } from '@/lib/coordinates';
import { freshId } from '@/lib/random';
import type { Context, TaskContext } from '@/server/createServer';
import type { Sql, Tables } from '@/server/database/database';
import { noSuchGame } from '@/server/database/journal';
import { Refusal } from '@/server/refusal';
import { noSession } from '@/server/secrets';
import { ENGLISH } from '@/words/languages';
import { gameName, variantName } from '@/words/names';

// A profile's library: the rows of its games, hosted and uploaded alike.

export type StoredGame = Tables['games'];

type Listed = Pick<StoredGame, 'id' | 'origin' | 'summary' | 'revision' | 'created_at'>;

/** The columns that hold a record, all but its moves. */
export function columnsOf(checked: CheckedRecord): Pick<StoredGame, 'setup' | 'summary'> {
  const { kind, status, abandoned, moveCount, playedAt } = summarise(checked);
  return {
    setup: JSON.stringify({ ...checked.record, moves: [] }),
    summary: JSON.stringify({ kind, status, abandoned, moveCount, playedAt, ...labelOf(checked.record) }),
  };
}

/** A move on the server leaves its game's row alone, so the last move says how far that game has got. */
export function summaryOf(row: Listed, entries = 0, progress?: object): ServerSummary {
  // Only the rows of matches and rooms have none, and they are in no library.
  const facts = JSON.parse(row.summary!);
  return {
    id: row.id,
    origin: row.origin,
    createdAt: row.created_at,
    revision: row.revision + entries,
    name: gameName(ENGLISH.say, facts),
    variant: variantName(ENGLISH.say, facts.rules),
    ...facts,
    ...progress,
  };
}

/** Up to these, a game is read, checked or deleted in a few milliseconds. */
const FEW_MOVES = 2_000;
const FEW_CELLS = 2_500;

type CountedGame = StoredGame & { entries: number | null };

export const sizeOf = ({ entries, setup }: CountedGame): { large: boolean } => ({
  large: (entries ?? 0) > FEW_MOVES || cellCount(JSON.parse(setup).rules) > FEW_CELLS,
});

const gamesOf = (sql: Sql, profileId: string) =>
  sql
    .selectFrom('games')
    .select(({ selectFrom }) =>
      selectFrom('moves')
        .select(({ fn }) => fn.max('number').as('number'))
        .whereRef('game_key', '=', 'games.key')
        .as('entries'),
    )
    .where('profile_id', '=', profileId);

export const findGame = (sql: Sql, profileId: string, id: string): Promise<CountedGame | undefined> =>
  gamesOf(sql, profileId).selectAll().where('id', '=', id).executeTakeFirst();

export async function requireGame(sql: Sql, profileId: string, id: string): Promise<CountedGame> {
  const row = await findGame(sql, profileId, id);
  if (!row) throw noSuchGame();
  return row;
}

export async function deleteGames(
  { database }: Pick<TaskContext, 'database'>,
  keys: string[],
): Promise<void> {
  await database.sql.deleteFrom('games').where('key', 'in', keys).execute();
}

const DELETED_AT_ONCE = 100;

/** A few games at a time, so that other players' moves are stored in between. */
export async function emptyLibrary({ database, tasks }: Context, profileId: string): Promise<void> {
  for (;;) {
    const games = await gamesOf(database.sql, profileId).select('key').limit(DELETED_AT_ONCE).execute();
    if (games.length === 0) return;
    let moves = 0;
    const few = games.filter(({ entries }, index) => (moves += entries ?? 0) <= FEW_MOVES || index === 0);
    const keys = few.map(({ key }) => key);
    await tasks.run({ large: (games[0].entries ?? 0) > FEW_MOVES }, 'deleteGames', keys);
  }
}

/** A transaction that is alone in changing this profile's games, whichever process runs it. */
export const changeLibrary = <T>(db: Sql, profileId: string, change: (sql: Sql) => Promise<T>): Promise<T> =>
  db.transaction().execute(async (sql) => {
    await sql
      .updateTable('profiles')
      .set(({ ref }) => ({ created_at: ref('created_at') }))
      .where('id', '=', profileId)
      .returning('id')
      .executeTakeFirstOrThrow(noSession);
    return change(sql);
  });

export async function addGame(
  sql: Sql,
  owner: { profileId: string; maxGames: number },
  origin: StoredGame['origin'],
  checked: CheckedRecord,
): Promise<StoredGame> {
  const { held } = await sql
    .selectFrom('games')
    .select(({ fn }) => fn.countAll<number>().as('held'))
    .where('profile_id', '=', owner.profileId)
    .executeTakeFirstOrThrow();
  if (held >= owner.maxGames) {
    throw new Refusal({ code: 'too-many-games', max: owner.maxGames });
  }
  const deleted = await sql
    .deleteFrom('deletions')
    .where('profile_id', '=', owner.profileId)
    .where('game_id', '=', checked.record.id)
    .returning('revision')
    .executeTakeFirst();
  const row = {
    key: freshId(),
    room_key: null,
    id: checked.record.id,
    profile_id: owner.profileId,
    origin,
    // A game that comes back must not repeat a revision that some device remembers.
    revision: (deleted?.revision ?? 0) + 1,
    created_at: checked.record.createdAt,
    expires_at: null,
    due_at: null,
    code_hash: null,
    code_expires_at: null,
    ...columnsOf(checked),
  };
  await sql.insertInto('games').values(row).execute();
  return row;
}

export async function reviseGame(sql: Sql, row: StoredGame, checked: CheckedRecord): Promise<StoredGame> {
  const columns = columnsOf(checked);
  if (columns.setup === row.setup && columns.summary === row.summary) return row;
  const revised = { ...columns, revision: row.revision + 1 };
  await sql.updateTable('games').set(revised).where('key', '=', row.key).execute();
  return { ...row, ...revised };
}

/** Newest first. The cursor names the last game given, so new games never shift a page. */
export async function listGames(
  sql: Sql,
  profileId: string,
  limit: number,
  cursor?: string,
): Promise<GamePage> {
  const [time, id] = cursor?.split('_') ?? [];
  const rows = await sql
    .selectFrom('games')
    .leftJoin('moves as last', (join) =>
      join
        .onRef('last.game_key', '=', 'games.key')
        .on('games.origin', '=', 'server')
        .on('last.number', '=', ({ selectFrom }) =>
          selectFrom('moves')
            .select(({ fn }) => fn.max('moves.number').as('number'))
            .whereRef('moves.game_key', '=', 'games.key'),
        ),
    )
    .select(['id', 'origin', 'summary', 'revision', 'created_at', 'last.number', 'last.progress'])
    .where('profile_id', '=', profileId)
    .$if(cursor !== undefined, (query) =>
      query.where((eb) => eb(eb.refTuple('created_at', 'id'), '<', eb.tuple(Number(time), id))),
    )
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();

  const last = rows[limit - 1];
  return {
    games: rows
      .slice(0, limit)
      .map((row) => summaryOf(row, row.number ?? 0, JSON.parse(row.progress ?? '{}'))),
    next: rows.length > limit ? `${last.created_at}_${last.id}` : null,
  };
}

export const findDeletion = (
  sql: Sql,
  profileId: string,
  id: string,
): Promise<{ revision: number } | undefined> =>
  sql
    .selectFrom('deletions')
    .select('revision')
    .where('profile_id', '=', profileId)
    .where('game_id', '=', id)
    .executeTakeFirst();

/** A profile remembers as many deletions as it may hold games. */
export const deleteFromProfile = (
  { database, settings }: TaskContext,
  profileId: string,
  id: string,
  now: number,
  expected?: number,
): Promise<void> =>
  changeLibrary(database.sql, profileId, async (sql) => {
    const row = await requireGame(sql, profileId, id);
    const { revision } = summaryOf(row, row.origin === 'server' ? (row.entries ?? 0) : 0);
    if (expected !== undefined && expected !== revision) {
      throw new Refusal({ code: 'stale-move', why: 'revision', actual: revision, expected });
    }
    await sql.deleteFrom('games').where('key', '=', row.key).execute();
    const oldestKept = sql
      .selectFrom('deletions')
      .select('deleted_at')
      .where('profile_id', '=', profileId)
      .orderBy('deleted_at', 'desc')
      .limit(1)
      .offset(settings.maxGames - 1);
    await sql
      .insertInto('deletions')
      .values({ profile_id: profileId, game_id: id, revision, deleted_at: now })
      .execute();
    await sql
      .deleteFrom('deletions')
      .where('profile_id', '=', profileId)
      .where('deleted_at', '<', oldestKept)
      .execute();
  });
