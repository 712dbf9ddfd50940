import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { sql as raw } from 'kysely';
import { idParamsSchema, replies } from '../../formats/api/common';
import { gameSchema, moveReplySchema, moveRequestSchema, newGameSchema } from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import { unwrap } from '../../lib/result';
import type { Context } from '../context';
import { noSuchGame } from '../database/journal';
import type { Sql } from '../database/types';
import { bearerHash } from '../http/bearer';
import { callerOf, notSignedIn, SIGNED_IN } from '../profiles/caller';
import { Refusal } from '../refusal';
import { decideMove, drawGame, lastMoveOf, type DrawnJournal } from './drawnGame';
import { addGame, changeShelf } from './shelf';
import { showGame } from './showGame';

export interface GamesContext extends Context {
  journal: DrawnJournal;
}

const common = { tags: ['Games'], security: SIGNED_IN };

/** The caller, their game and its length in one query, as this is all that a move has to read. */
async function findPlayable(
  sql: Sql,
  tokenHash: string,
  id: string,
): Promise<{ key: string; length: number }> {
  const { rows } = await raw<{ key: string | null; origin: string; length: number | null }>`
    select games.key, origin, (select max(number) from moves where game_key = games.key) as length
    from sessions left join games on games.profile_id = sessions.profile_id and games.id = ${id}
    where token_hash = ${tokenHash}`.execute(sql);
  if (rows.length === 0) throw notSignedIn();
  const [{ key, origin, length }] = rows;
  if (key === null) throw noSuchGame();
  if (origin === 'server') return { key, length: length ?? 0 };
  throw new Refusal('played-on-device', 'This game is played on a device. Upload its record to add moves.');
}

export const playRoutes: FastifyPluginAsyncZod<GamesContext> = async (
  api,
  { database, settings, journal, now },
) => {
  const { sql } = database;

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
      const setup = unwrap(checkRecord(drawGame(request.body, now())));
      const row = await changeShelf(sql, profileId, (shelf) =>
        addGame(shelf, { profileId, ...settings }, 'server', setup),
      );
      return reply.code(201).send(await showGame(sql, journal, row, now()));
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
        await findPlayable(sql, bearerHash(request), id),
        (state) => decideMove(state, request.body, now()),
        (state) => ({ id, ...lastMoveOf(state) }),
      );
    },
  );
};
