import type { Profile } from '../../formats/api/profiles';
import { LIBRARY_FORMAT, LIBRARY_VERSION } from '../../formats/record/libraryFile';
import type { Sql } from '../database/types';
import type { DrawnJournal } from '../games/drawnGame';
import { findGame } from '../games/shelf';
import { readGame } from '../games/showGame';

/** A library file with the profile beside its games, made a game at a time so that its size costs no memory. */
export async function* exportProfile(
  sql: Sql,
  journal: DrawnJournal,
  profileId: string,
  profile: Profile,
): AsyncGenerator<string> {
  const games = await sql
    .selectFrom('games')
    .select('id')
    .where('profile_id', '=', profileId)
    .orderBy('created_at')
    .execute();
  yield `{"format":"${LIBRARY_FORMAT}","version":${LIBRARY_VERSION},"profile":${JSON.stringify(profile)},"games":[`;
  let separator = '\n';
  for (const { id } of games) {
    const row = await findGame(sql, profileId, id);
    if (!row) continue;
    yield separator + JSON.stringify((await readGame(sql, journal, row)).record);
    separator = ',\n';
  }
  yield '\n]}\n';
}
