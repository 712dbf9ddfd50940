import type { GameChange, UploadReply } from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import { compareRecords } from '../../formats/record/compareRecords';
import { derivedId, mergeRecords, withChanges } from '../../formats/record/record';
import type { CheckedRecord } from '../../formats/record/types';
import { freshId } from '../../lib/random';
import { isOver } from '../../rules/battleship/standing';
import type { TaskContext } from '../context';
import { ROWS_AT_ONCE } from '../database/batches';
import { noSuchGame } from '../database/journal';
import type { Sql } from '../database/types';
import { parseUpload } from '../http/limits';
import { orRefuse, Refusal } from '../refusal';
import { addGame, changeLibrary, findGame, reviseGame, summaryOf, type StoredGame } from './library';
import { uploadedRecord } from './showGame';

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

/** Stores a game from a device. Stored moves are never replaced: a game that differs is kept beside them. */
export async function uploadGame(
  { database, settings }: TaskContext,
  profileId: string,
  addressedId: string,
  json: string | undefined,
): Promise<UploadReply> {
  const checked = orRefuse(checkRecord(json && parseUpload(json)));
  const { record } = checked;
  if (record.id !== addressedId) {
    throw new Refusal('bad-request', 'The record’s id is not the id in the address.');
  }
  if (isPlayedOnServer(checked)) {
    throw new Refusal(
      'played-on-server',
      'A match, or a game that a server drew, can be uploaded only once it is over.',
    );
  }

  return changeLibrary(database.sql, profileId, async (sql) => {
    for (let id = record.id, forks = 0; ; id = ++forks > MAX_KNOWN_FORKS ? freshId() : derivedId(id)) {
      const outcome = forks > 0 ? 'forked' : 'stored';
      const row = await findGame(sql, profileId, id);
      if (!row) {
        const added = await addGame(sql, { profileId, ...settings }, 'device', withChanges(checked, { id }));
        await appendMoves(sql, added.key, record.moves, 0);
        return { outcome, game: summaryOf(added) };
      }
      if (row.origin === 'server') {
        throw new Refusal(
          'played-on-server',
          'The server drew the game with this id. Send it moves instead.',
        );
      }

      const held = await uploadedRecord(sql, row);
      const relation = compareRecords(record, held);
      if (relation === 'diverges') continue;
      if (relation === 'precedes') return { outcome: forks > 0 ? 'forked' : 'behind', game: summaryOf(row) };
      await appendMoves(sql, row.key, record.moves, held.moves.length);
      return { outcome, game: summaryOf(await reviseGame(sql, row, mergeRecords(held, checked))) };
    }
  });
}

/** Renames a game, or marks it as hinted. */
export const changeGame = (
  { database }: TaskContext,
  profileId: string,
  id: string,
  change: GameChange,
): Promise<StoredGame> =>
  changeLibrary(database.sql, profileId, async (sql) => {
    const row = await findGame(sql, profileId, id);
    if (!row) throw noSuchGame();
    const held = row.origin === 'device' ? await uploadedRecord(sql, row) : JSON.parse(row.setup);
    return reviseGame(sql, row, orRefuse(checkRecord({ ...held, ...change })));
  });
