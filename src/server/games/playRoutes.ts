import { CompiledQuery } from 'kysely';
import { gameSchema, moveReplySchema, moveRequestSchema, newGameSchema } from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import { unwrap } from '@/lib/result';
import type { ApiRoutes } from '@/server/createServer';
import { inBatches } from '@/server/database/batches';
import type { Sql } from '@/server/database/database';
import { noSuchGame, type GameKey } from '@/server/database/journal';
import { tightRateCheck } from '@/server/http/limits';
import { idParamsSchema, replies } from '@/server/http/openApi';
import { Refusal } from '@/server/refusal';
import { bearerHash, callerOf, noSession, SIGNED_IN } from '@/server/secrets';
import { decideMove, lastMoveOf } from './hostedGame';
import { addGame, changeLibrary } from './library';
import { gameJson, sendJson } from './showGame';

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
function hostedGameFinder(sql: Sql): (tokenHash: string, id: string) => Promise<GameKey> {
  const find = inBatches(async (wanted: [tokenHash: string, id: string][]) => {
    const { rows } = await sql.executeQuery<Found>(CompiledQuery.raw(queryFor(wanted.length), wanted.flat()));
    const found = new Map(rows.map((row) => [row.place, row]));
    return wanted.map((_, place) => found.get(place));
  });

  return async (tokenHash, id) => {
    const found = await find([tokenHash, id]);
    if (!found) throw noSession();
    if (found.key === null) throw noSuchGame();
    if (found.origin === 'server') return { key: found.key, length: found.length ?? 0 };
    throw new Refusal({ code: 'played-on-device' });
  };
}

const common = { tags: ['Games'], security: SIGNED_IN };

export const playRoutes: ApiRoutes = async (api, context) => {
  const { database, settings, journal, tasks, now } = context;
  const { sql } = database;
  const findHostedGame = hostedGameFinder(sql);
  const limitSearches = tightRateCheck(api, settings);

  api.post(
    '/games',
    {
      schema: {
        ...common,
        summary: 'Start a game that the server draws',
        body: newGameSchema,
        response: replies(201, gameSchema),
      },
    },
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      // A crowded fleet can take a long search to place.
      const large = request.body.kind === 'battleship' && typeof request.body.rules === 'object';
      if (large) await limitSearches(request);
      const setup = unwrap(checkRecord(await tasks.run({ large }, 'newHostedGame', request.body, now())));
      const row = await changeLibrary(sql, profileId, (library) =>
        addGame(library, { profileId, ...settings }, 'server', setup),
      );
      return sendJson(reply.code(201), await gameJson(context, row, now()));
    },
  );

  api.post(
    '/games/:id/moves',
    {
      schema: {
        ...common,
        summary: 'Make a move',
        description:
          'It is committed before the reply. A stale `after` gets 409, so a retry is never played twice.',
        params: idParamsSchema,
        body: moveRequestSchema,
        response: replies(200, moveReplySchema),
      },
    },
    async (request) => {
      const { id } = request.params;
      return journal.append(
        await findHostedGame(bearerHash(request), id),
        (state) => decideMove(state, request.body, now()),
        (state) => ({ id, ...lastMoveOf(state) }),
      );
    },
  );
};
