import { Migrator, type Kysely, type Migration } from 'kysely';
import type { Database, DatabaseOptions, Sql } from './types';

async function createProfiles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('profiles')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('recovery_hash', 'text', (column) => column.notNull())
    .addColumn('device_code_hash', 'text')
    .addColumn('device_code_expires_at', 'bigint')
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('sessions')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('profile_id', 'text', (column) =>
      column.notNull().references('profiles.id').onDelete('cascade'),
    )
    .addColumn('device', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('sessions_by_profile').ifNotExists().on('sessions').column('profile_id').execute();
}

async function createGames({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('games')
    .ifNotExists()
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('profile_id', 'text', (column) => column.references('profiles.id').onDelete('cascade'))
    .addColumn('origin', 'text', (column) => column.notNull())
    .addColumn('setup', 'text', (column) => column.notNull())
    .addColumn('summary', 'text')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('expires_at', 'bigint')
    .addUniqueConstraint('one_game_for_each_id', ['profile_id', 'id'])
    .execute();
  const index = (name: string) => schema.createIndex(name).ifNotExists().on('games');
  await index('games_by_age').columns(['profile_id', 'created_at', 'id']).execute();
  await index('games_by_expiry').column('expires_at').execute();
  await schema
    .createTable('moves')
    .ifNotExists()
    .addColumn('game_key', 'text', (column) => column.notNull().references('games.key').onDelete('cascade'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addColumn('progress', 'text')
    .addPrimaryKeyConstraint('one_move_for_each_number', ['game_key', 'number'])
    .execute();
}

/** Add to the end, and never change one that was released. */
const MIGRATIONS: Record<string, Migration> = {
  '001-profiles': { up: createProfiles },
  '002-games': { up: createGames },
};

async function migrate(db: Sql): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error))) {
    throw new Error('it was made by a newer version of Hindsight');
  }
  if (error) throw error;
}

export const connectDatabase = async (url: string, options: DatabaseOptions): Promise<Database> =>
  url.startsWith('file:')
    ? (await import('./sqlite')).openSqlite(url, options)
    : (await import('./postgres')).openPostgres(url, options);

/** Connects, and brings the tables up to date. */
export async function openDatabase(url: string, options: DatabaseOptions = {}): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connectDatabase(url, options);
    await migrate(database.sql);
    return database;
  } catch (error) {
    await database?.close();
    const { message, code } = error as NodeJS.ErrnoException;
    // A PostgreSQL address holds a password, so only a file is named.
    const which = url.startsWith('file:') ? ` ${url}` : '';
    throw new Error(`Cannot open the database${which}: ${message || code}. Check DATABASE_URL.`);
  }
}
