import { migrate } from './migrations';
import type { Database } from './types';

const connect = async (url: string, create: boolean): Promise<Database> =>
  url.startsWith('file:')
    ? (await import('./sqlite')).openSqlite(url, create)
    : (await import('./postgres')).openPostgres(url);

/** Connects, and brings the tables up to date. A SQLite file that is missing is made, if `create` allows. */
export async function openDatabase(url: string, { create = true } = {}): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(url, create);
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
