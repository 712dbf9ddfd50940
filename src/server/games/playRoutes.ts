import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { idParamsSchema, replies } from '../../formats/api/common';
import { gameSchema, moveReplySchema, moveRequestSchema, newGameSchema } from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import { unwrap } from '../../lib/result';
import type { Context } from '../context';
import { bearerHash } from '../http/bearer';
import { tightRateCheck } from '../http/limits';
import { refuseMisplacedRules } from '../http/misplacedRules';
import { callerOf, SIGNED_IN } from '../profiles/caller';
import { decideMove, drawGame, lastMoveOf, type DrawnJournal } from './drawnGame';
import { playableFinder } from './findPlayable';
import { addGame, changeShelf } from './shelf';
import { showGame } from './showGame';

export interface GamesContext extends Context {
  journal: DrawnJournal;
}

const common = { tags: ['Games'], security: SIGNED_IN };

export const playRoutes: FastifyPluginAsyncZod<GamesContext> = async (
  api,
  { database, settings, journal, now },
) => {
  const { sql } = database;
  const findPlayable = playableFinder(sql);
  const limitSearches = tightRateCheck(api, settings);

  api.post(
    '/games',
    {
      preValidation: async ({ body }) => {
        if (body?.kind === 'battleship') refuseMisplacedRules(body);
      },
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
      if (request.body.kind === 'battleship' && typeof request.body.rules === 'object')
        await limitSearches(request);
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
        await findPlayable(bearerHash(request), id),
        (state) => decideMove(state, request.body, now()),
        (state) => ({ id, ...lastMoveOf(state) }),
      );
    },
  );
};
