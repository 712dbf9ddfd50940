import { Migrator } from 'kysely';
import { say } from '@/words/en/server';
import type { Database, DatabaseOptions, Sql } from './database';
import { MIGRATIONS } from './migrations';

async function migrate(db: Sql): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error))) {
    throw new Error(say('start.newerDatabase'));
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
    const detail = message || String(code);
    // A PostgreSQL address holds a password, so only a file is named.
    throw new Error(
      url.startsWith('file:')
        ? say('start.noDatabaseFile', { url, detail })
        : say('start.noDatabase', { detail }),
    );
  }
}
