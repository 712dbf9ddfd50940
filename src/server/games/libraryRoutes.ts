import type { FastifyRequest } from 'fastify';
import {
  deleteQuerySchema,
  gameChangeSchema,
  gameListSchema,
  gameSchema,
  listQuerySchema,
  uploadQuerySchema,
  uploadReplySchema,
} from '@/formats/api/games';
import { recordSchema } from '@/formats/record/schema';
import type { ApiRoutes } from '@/server/createServer';
import { noSuchGame } from '@/server/database/journal';
import { acceptOnlyJson, MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@/server/http/limits';
import { idParamsSchema, noContentSchema, replies } from '@/server/http/openApi';
import { callerOf, SIGNED_IN } from '@/server/secrets';
import { batchRoutes } from './batchRoutes';
import { findGame, listGames, sizeOf } from './library';
import { sendJson } from './showGame';

const common = { tags: ['Games'], security: SIGNED_IN };
const one = { ...common, params: idParamsSchema };

const uploadRoute: ApiRoutes = async (api, { database: { sql }, tasks }) => {
  // The task parses the body, on the other thread if it is large.
  acceptOnlyJson(api, { parse: false });
  api.put(
    '/games/:id',
    {
      bodyLimit: MAX_UPLOAD_BYTES,
      // A stranger is turned away before megabytes are read.
      preParsing: async (request) => void (await callerOf(sql, request)),
      // `checkRecord` checks the shape along with the rules, and names a newer version as the cause.
      validatorCompiler: ({ httpPart, schema, ...route }) =>
        httpPart === 'body' ? (value) => ({ value }) : api.validatorCompiler!({ httpPart, schema, ...route }),
      schema: {
        ...one,
        summary: 'Upload a game played on a device',
        querystring: uploadQuerySchema,
        body: recordSchema,
        response: replies(200, uploadReplySchema),
      },
    },
    async (request) => {
      const { profileId } = await callerOf(sql, request);
      const json = request.body as unknown as string | undefined;
      const large = (json?.length ?? 0) > MAX_BODY_BYTES;
      return tasks.run({ large }, 'uploadGame', profileId, request.params.id, json, { ...request.query });
    },
  );
};

export const libraryRoutes: ApiRoutes = async (api, context) => {
  const { tasks, now } = context;
  const { sql } = context.database;

  async function gameIn(request: FastifyRequest<{ Params: { id: string } }>) {
    const { profileId } = await callerOf(sql, request);
    const row = await findGame(sql, profileId, request.params.id);
    if (!row) throw noSuchGame();
    return { profileId, row, size: sizeOf(row) };
  }

  api.get(
    '/games',
    {
      schema: {
        ...common,
        summary: 'List games',
        querystring: listQuerySchema,
        response: replies(200, gameListSchema),
      },
    },
    async (request) => {
      const { profileId } = await callerOf(sql, request);
      return listGames(sql, profileId, request.query.limit, request.query.cursor);
    },
  );

  api.get(
    '/games/:id',
    { schema: { ...one, summary: 'Read a game', response: replies(200, gameSchema) } },
    async (request, reply) => {
      const { row, size } = await gameIn(request);
      return sendJson(reply, await tasks.run(size, 'gameJson', row, now()));
    },
  );

  await api.register(uploadRoute, context);
  await api.register(batchRoutes, context);

  api.patch(
    '/games/:id',
    {
      schema: {
        ...one,
        summary: 'Rename a game, or mark it as hinted',
        body: gameChangeSchema,
        response: replies(200, gameSchema),
      },
    },
    async (request, reply) => {
      const { profileId, row, size } = await gameIn(request);
      const revised = await tasks.run(size, 'changeGame', profileId, row.id, request.body);
      return sendJson(reply, await tasks.run(size, 'gameJson', revised, now()));
    },
  );

  api.delete(
    '/games/:id',
    {
      schema: {
        ...one,
        summary: 'Delete a game',
        querystring: deleteQuerySchema,
        response: replies(204, noContentSchema),
      },
    },
    async (request, reply) => {
      const { profileId, row, size } = await gameIn(request);
      await tasks.run(size, 'deleteGame', profileId, row.id, now(), request.query.revision);
      return reply.code(204).send();
    },
  );
};
