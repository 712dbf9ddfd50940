import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { isLocked } from './database';

// Kysely's own driver does not suit a server, as libsql is synchronous: it would wait for a lock, and run
// one query after another, without ever letting the event loop turn.

const KEPT_STATEMENTS = 100;
const RETRY_MS = 3;

// FULL syncs the log at every commit, so an acknowledged move outlives a power cut as well as a crash.
const PRAGMAS = ['busy_timeout = 0', 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];

/** One connection to the file, opened when it is first wanted. */
class FileConnection {
  private opened?: Libsql.Database;
  // Kysely prepares every query afresh, and libsql frees a statement only when it is collected.
  private readonly statements = new LRUCache<string, Libsql.Statement>({
    max: KEPT_STATEMENTS,
    memoMethod: (text) => this.open().prepare(text),
  });

  constructor(
    private readonly path: string,
    private readonly pragmas: string[],
  ) {}

  private open(): Libsql.Database {
    if (this.opened) return this.opened;
    const connection = new Libsql(this.path);
    try {
      for (const pragma of this.pragmas) connection.exec(`PRAGMA ${pragma}`);
    } catch (error) {
      connection.close();
      throw error;
    }
    return (this.opened = connection);
  }

  /** Unlike a prepared statement, this leaves nothing behind when it finds the file locked. */
  exec(text: string): void {
    this.open().exec(text);
  }

  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    try {
      const statement = this.statements.memo(sql);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      // libsql leaves such a statement running, and its connection would never again end a transaction.
      if (isLocked(error)) this.close();
      throw error;
    }
  }

  /** SQLite has already rolled back after some faults, and a second try would hide their cause. */
  rollBack(): void {
    if (this.opened?.inTransaction) this.exec('ROLLBACK');
  }

  close(): void {
    this.rollBack();
    this.statements.clear();
    this.opened?.close();
    this.opened = undefined;
  }
}

async function retryWhileLocked<T>(deadline: number, work: () => T): Promise<T> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
    }
  }
}

/**
 * Every write takes the file's lock first and ends in a COMMIT of its own, so none can seem to succeed
 * without being stored. Reads have a second connection, and go on while a write waits.
 */
export class SqliteFileDriver implements Driver {
  private readonly reader: FileConnection;
  private readonly writer: FileConnection;
  /** Settles when the last writer in the queue has finished. */
  private queue: Promise<void> = Promise.resolve();
  private transaction?: { owner: DatabaseConnection; end(): void };

  constructor(
    path: string,
    private readonly timeoutMs: number,
  ) {
    this.reader = new FileConnection(path, [...PRAGMAS, 'query_only = ON']);
    this.writer = new FileConnection(path, PRAGMAS);
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => this.execute(connection, query),
      streamQuery() {
        throw new Error('Queries cannot be streamed.');
      },
    };
    return connection;
  }

  private async execute<Row>(
    connection: DatabaseConnection,
    query: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    await nextTurn();
    if (this.transaction?.owner === connection) return this.writer.run(query);
    if (/^\s*(select|with)\b/.test(query.sql)) {
      return retryWhileLocked(performance.now() + this.timeoutMs, () => this.reader.run(query));
    }
    await this.beginTransaction(connection);
    try {
      const result = this.writer.run<Row>(query);
      this.writer.exec('COMMIT');
      return result;
    } finally {
      this.endTransaction();
    }
  }

  async beginTransaction(owner: DatabaseConnection): Promise<void> {
    const deadline = performance.now() + this.timeoutMs;
    const earlier = this.queue;
    let end!: () => void;
    this.queue = new Promise((resolve) => (end = resolve));
    await earlier;
    try {
      await retryWhileLocked(deadline, () => this.writer.exec('BEGIN IMMEDIATE'));
      this.transaction = { owner, end };
    } catch (error) {
      end();
      throw error;
    }
  }

  /** If this fails, Kysely rolls back. */
  async commitTransaction(): Promise<void> {
    this.writer.exec('COMMIT');
    this.endTransaction();
  }

  async rollbackTransaction(): Promise<void> {
    this.endTransaction();
  }

  /** Drops whatever was not committed, and lets the next writer in. */
  private endTransaction(): void {
    this.transaction?.end();
    this.transaction = undefined;
    this.writer.rollBack();
  }

  async releaseConnection(): Promise<void> {}

  /** Changes whenever another process or thread commits. */
  dataVersion(): string {
    return JSON.stringify(this.writer.run(CompiledQuery.raw('PRAGMA data_version')).rows);
  }

  async destroy(): Promise<void> {
    await this.queue;
    this.reader.close();
    this.writer.close();
  }
}
