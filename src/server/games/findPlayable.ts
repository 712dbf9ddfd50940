import { CompiledQuery } from 'kysely';
import { inBatches } from '../database/batches';
import { noSuchGame, type Bookmark } from '../database/journal';
import type { Sql } from '../database/types';
import { notSignedIn } from '../profiles/caller';
import { Refusal } from '../refusal';

interface Found {
  place: number;
  key: string | null;
  origin: string | null;
  length: number | null;
}

/** Written out, as building it afresh for every move would cost more than running it. Both databases take `$1`. */
const queryFor = (count: number): string => `
  with wanted (place, token_hash, id) as
    (values ${Array.from({ length: count }, (_, place) => `(${place}, $${2 * place + 1}, $${2 * place + 2})`)})
  select place, games.key, origin, (select max(number) from moves where game_key = games.key) as length
  from wanted
  join sessions on sessions.token_hash = wanted.token_hash
  left join games on games.profile_id = sessions.profile_id and games.id = wanted.id`;

/** Finds the caller, their game and its length in one query, which is all that a move has to read. */
export function playableFinder(sql: Sql): (tokenHash: string, id: string) => Promise<Bookmark> {
  const find = inBatches(async (wanted: [tokenHash: string, id: string][]) => {
    const { rows } = await sql.executeQuery<Found>(CompiledQuery.raw(queryFor(wanted.length), wanted.flat()));
    const found = new Map(rows.map((row) => [row.place, row]));
    return wanted.map((_, place) => found.get(place));
  });

  return async (tokenHash, id) => {
    const found = await find([tokenHash, id]);
    if (!found) throw notSignedIn();
    if (found.key === null) throw noSuchGame();
    if (found.origin === 'server') return { key: found.key, length: found.length ?? 0 };
    throw new Refusal('played-on-device', 'This game is played on a device. Upload its record to add moves.');
  };
}
