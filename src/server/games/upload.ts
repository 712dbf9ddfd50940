import { isDeepStrictEqual } from 'node:util';
import type { GameChange, UploadQuery, UploadReply } from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import { compareRecords } from '@/formats/record/compareRecords';
import {
  derivedId,
  mergeRecords,
  NAME_FIELDS,
  namesOf,
  withChanges,
  withNames,
  type Names,
} from '@/formats/record/record';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { isOver } from '@/rules/battleship/standing';
import type { TaskContext } from '@/server/createServer';
import { ROWS_AT_ONCE } from '@/server/database/batches';
import type { Sql } from '@/server/database/database';
import { noSuchGame } from '@/server/database/journal';
import { parseUpload } from '@/server/http/limits';
import { orRefuse, Refusal } from '@/server/refusal';
import { isLaterAttempt } from './attempts';
import {
  addGame,
  changeLibrary,
  findDeletion,
  findGame,
  requireGame,
  reviseGame,
  summaryOf,
  type StoredGame,
} from './library';
import { readStoredGame, uploadedRecord } from './showGame';

/** How many forks of one game are searched for the one that an upload continues. */
const MAX_KNOWN_FORKS = 10;

/** Such a game goes on only through a server, and a live match's record holds a fleet that no profile may. */
function isPlayedOnServer({ kind, record, game }: CheckedRecord): boolean {
  if (kind === 'minesweeper') return record.dealer === 'server' && !record.layout;
  return record.mode === 'online' ? !isOver(game) : record.mode === 'solo' && !record.seats[1].layout;
}

async function appendMoves(sql: Sql, key: string, moves: readonly object[], held: number): Promise<void> {
  for (let start = held; start < moves.length; start += ROWS_AT_ONCE) {
    const rows = moves
      .slice(start, start + ROWS_AT_ONCE)
      .map((move, index) => ({ game_key: key, number: start + index + 1, body: JSON.stringify(move) }));
    await sql.insertInto('moves').values(rows).execute();
  }
}

/** Only the names that the sender says it changed are taken, so that an old copy cannot undo a new name. */
function namesAfter(held: GameRecord, sent: GameRecord, rename: string): Names {
  const [names, offered] = [namesOf(held), namesOf(sent)];
  for (const field of NAME_FIELDS) if (rename.split(',').includes(field)) names[field] = offered[field];
  return names;
}

/** The stored game with the names and marks of a copy that has no move to add. */
function withDetailsOf(held: GameRecord, sent: GameRecord, rename = ''): CheckedRecord {
  const marks = { hinted: held.hinted || sent.hinted, practice: held.practice || sent.practice };
  return orRefuse(checkRecord({ ...withNames(held, namesAfter(held, sent, rename)), ...marks }));
}

function withPlayOf(held: GameRecord, sent: CheckedRecord, rename?: string): CheckedRecord {
  const merged = mergeRecords(held, sent);
  if (rename === undefined) return merged;
  const record = withNames(merged.record, namesAfter(held, sent.record, rename));
  return { ...merged, record } as CheckedRecord;
}

async function refuseUnwanted(
  sql: Sql,
  profileId: string,
  id: string,
  create: UploadQuery['create'],
): Promise<void> {
  if (create === 'always') return;
  if (await findDeletion(sql, profileId, id)) throw new Refusal({ code: 'game-deleted' });
  if (create === 'never') throw noSuchGame();
}

interface Placed {
  outcome: UploadReply['outcome'];
  row: StoredGame;
  record: GameRecord;
}

/** Stored moves are never replaced: a game that differs is kept beside them. */
async function placeGame(
  sql: Sql,
  owner: { profileId: string; maxGames: number },
  sent: CheckedRecord,
  { rename, create }: UploadQuery,
): Promise<Placed> {
  const { profileId } = owner;
  const ranked = async (game: CheckedRecord): Promise<CheckedRecord> =>
    (await isLaterAttempt(sql, profileId, game.record)) ? withChanges(game, { practice: true }) : game;

  for (let id = sent.record.id, forks = 0; ; id = ++forks > MAX_KNOWN_FORKS ? freshId() : derivedId(id)) {
    const outcome = forks > 0 ? 'forked' : 'stored';
    const row = await findGame(sql, profileId, id);
    if (!row) {
      await refuseUnwanted(sql, profileId, id, create);
      const game = await ranked(withChanges(sent, { id }));
      const added = await addGame(sql, owner, 'device', game);
      await appendMoves(sql, added.key, game.record.moves, 0);
      return { outcome, row: added, record: game.record };
    }

    // Play is never compared with a game that the server drew, as the reply would test a guess at its secret.
    const isDrawn = row.origin === 'server';
    if (isDrawn && rename === undefined) {
      throw new Refusal({ code: 'played-on-server', why: 'drawn' });
    }
    const held: GameRecord = isDrawn ? JSON.parse(row.setup) : await uploadedRecord(sql, row);
    const relation = isDrawn ? 'precedes' : compareRecords(sent.record, held);
    if (relation === 'diverges') continue;
    const isBehind = relation === 'precedes';
    const game = isBehind
      ? withDetailsOf(held, sent.record, rename)
      : await ranked(withPlayOf(held, sent, rename));
    await appendMoves(sql, row.key, game.record.moves, held.moves.length);
    const revised = await reviseGame(sql, row, game);
    return { outcome: isBehind && forks === 0 ? 'behind' : outcome, row: revised, record: game.record };
  }
}

/** A record as text, which may be megabytes long, and so is parsed by whichever thread runs this. */
export async function uploadGame(
  context: TaskContext,
  profileId: string,
  addressedId: string,
  json: string | undefined,
  query: UploadQuery,
): Promise<UploadReply> {
  const sent = orRefuse(checkRecord(json && parseUpload(json)));
  if (sent.record.id !== addressedId) {
    throw new Refusal({ code: 'bad-request', why: 'otherId' });
  }
  return storeUpload(context, profileId, sent, query);
}

/** Stores a game from a device. This is the one place where two devices' copies of a game are merged. */
export async function storeUpload(
  context: TaskContext,
  profileId: string,
  sent: CheckedRecord,
  query: UploadQuery,
): Promise<UploadReply> {
  if (isPlayedOnServer(sent)) {
    throw new Refusal({ code: 'played-on-server', why: 'unfinished' });
  }
  const { outcome, row, record } = await changeLibrary(context.database.sql, profileId, (sql) =>
    placeGame(sql, { profileId, ...context.settings }, sent, query),
  );
  if (row.origin === 'device') {
    const identical = isDeepStrictEqual(record, { ...sent.record, id: row.id });
    return { outcome, game: summaryOf(row), identical };
  }
  const { record: visible, ...game } = await readStoredGame(context, row);
  return { outcome, game, identical: false };
}

/** Renames a game, or marks it as hinted. */
export const changeGame = (
  { database }: TaskContext,
  profileId: string,
  id: string,
  change: GameChange,
): Promise<StoredGame> =>
  changeLibrary(database.sql, profileId, async (sql) => {
    const row = await requireGame(sql, profileId, id);
    const held = row.origin === 'device' ? await uploadedRecord(sql, row) : JSON.parse(row.setup);
    return reviseGame(sql, row, orRefuse(checkRecord({ ...held, ...change })));
  });
