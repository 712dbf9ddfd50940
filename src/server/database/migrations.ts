import type { Kysely, Migration } from 'kysely';
import { upgradeLabel } from '@/formats/record/oldSummaries';
import { isLaterAttempt, makePractice } from '@/server/games/attempts';
import type { Sql } from './database';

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

async function createTraces({ schema }: Kysely<unknown>): Promise<void> {
  const forEachProfile = (table: string) =>
    schema
      .createTable(table)
      .ifNotExists()
      .addColumn('profile_id', 'text', (column) =>
        column.notNull().references('profiles.id').onDelete('cascade'),
      )
      .addColumn('game_id', 'text', (column) => column.notNull());
  await forEachProfile('deletions')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('deleted_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_deletion_for_each_id', ['profile_id', 'game_id'])
    .execute();
  await forEachProfile('attempts')
    .addColumn('fleet', 'text', (column) => column.notNull())
    .addColumn('started_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_attempt_for_each_fleet', ['profile_id', 'fleet'])
    .execute();
}

/** Version 1 let each device count an attempt of its own. */
async function findFirstAttempts(sql: Sql): Promise<void> {
  const rows = await sql
    .selectFrom('games')
    .leftJoin('moves', (join) => join.onRef('game_key', '=', 'key').on('number', '=', 1))
    .select(['profile_id', 'id', 'setup', 'body'])
    .where('origin', '=', 'device')
    .where((eb) => eb('setup', 'like', '%"daily":%').or('setup', 'like', '%"challenge":%'))
    .execute();
  for (const { profile_id: profileId, id, setup, body } of rows) {
    const record = { ...JSON.parse(setup), moves: body ? [JSON.parse(body)] : [] };
    if (profileId && (await isLaterAttempt(sql, profileId, record))) await makePractice(sql, profileId, id);
  }
}

async function addMatchClocks({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('games').addColumn('due_at', 'bigint').execute();
  await schema.alterTable('games').addColumn('code_hash', 'text').execute();
  await schema.alterTable('games').addColumn('code_expires_at', 'bigint').execute();
  await schema.createIndex('games_by_due_time').on('games').column('due_at').execute();
  await schema.createIndex('games_by_code').on('games').column('code_hash').execute();
  await schema
    .createTable('processes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('beat_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('presence')
    .addColumn('process_id', 'text', (column) =>
      column.notNull().references('processes.id').onDelete('cascade'),
    )
    .addColumn('seat', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_row_for_each_seat', ['process_id', 'seat'])
    .execute();
  await schema
    .createTable('outages')
    .addColumn('from_at', 'bigint', (column) => column.primaryKey())
    .addColumn('to_at', 'bigint', (column) => column.notNull())
    .execute();
}

const SUMMARIES_AT_ONCE = 500;

/** Versions 1 and 2 stored a game's name and variant in English. No revision changes, since no game does. */
async function labelSummaries(sql: Sql): Promise<void> {
  for (let after = ''; ;) {
    const rows = await sql
      .selectFrom('games')
      .select(['key', 'setup', 'summary'])
      .where('summary', 'is not', null)
      .where('key', '>', after)
      .orderBy('key')
      .limit(SUMMARIES_AT_ONCE)
      .execute();
    if (rows.length === 0) return;
    for (const row of rows) {
      const { name, mode, variant, ...progress } = JSON.parse(row.summary!);
      const label = upgradeLabel({ kind: progress.kind, name, mode, variant }, JSON.parse(row.setup));
      const summary = JSON.stringify({ ...progress, ...label });
      await sql.updateTable('games').set({ summary }).where('key', '=', row.key).execute();
      after = row.key;
    }
  }
}

async function addRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('games')
    .addColumn('room_key', 'text', (column) => column.references('games.key').onDelete('cascade'))
    .execute();
  await schema.createIndex('games_by_room').on('games').column('room_key').execute();
}

async function createWaiters({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('waiters')
    .addColumn('secret_hash', 'text', (column) => column.primaryKey())
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('rules_hash', 'text', (column) => column.notNull())
    .addColumn('seen_at', 'bigint', (column) => column.notNull())
    .addColumn('setup', 'text')
    .execute();
  await schema.createIndex('waiters_by_rules').on('waiters').columns(['rules_hash', 'seen_at']).execute();
}

/** Add to the end, and never change one that was released. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-profiles': { up: createProfiles },
  '002-games': { up: createGames },
  '003-traces': { up: createTraces },
  '004-first-attempts': { up: findFirstAttempts },
  '004-match-clocks': { up: addMatchClocks },
  '005-summary-labels': { up: labelSummaries },
  '006-rooms': { up: addRooms },
  '007-waiters': { up: createWaiters },
};
