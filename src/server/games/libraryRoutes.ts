import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { idParamsSchema, noContentSchema, replies } from '../../formats/api/common';
import {
  gameChangeSchema,
  gameListSchema,
  gameSchema,
  listQuerySchema,
  uploadReplySchema,
} from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import { recordSchema } from '../../formats/record/schema';
import { noSuchGame } from '../database/journal';
import { MAX_UPLOAD_BYTES } from '../http/limits';
import { callerOf, SIGNED_IN } from '../profiles/caller';
import { orRefuse, Refusal } from '../refusal';
import { changeLibrary, findGame, listGames, reviseGame } from './library';
import type { GamesContext } from './playRoutes';
import { showGame, uploadedRecord } from './showGame';
import { uploadGame } from './upload';

const common = { tags: ['Games'], security: SIGNED_IN };
const one = { ...common, params: idParamsSchema };

export const libraryRoutes: FastifyPluginAsyncZod<GamesContext> = async (api, context) => {
  const { journal, now } = context;
  const { sql } = context.database;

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
    async (request) => {
      const { profileId } = await callerOf(sql, request);
      const row = await findGame(sql, profileId, request.params.id);
      if (!row) throw noSuchGame();
      return showGame(sql, journal, row, now());
    },
  );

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
        body: recordSchema,
        response: replies(200, uploadReplySchema),
      },
    },
    async (request) => {
      const { profileId } = await callerOf(sql, request);
      const checked = orRefuse(checkRecord(request.body));
      if (checked.record.id !== request.params.id) {
        throw new Refusal('bad-request', 'The record’s id is not the id in the address.');
      }
      return uploadGame(context, profileId, checked);
    },
  );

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
    async (request) => {
      const { profileId } = await callerOf(sql, request);
      const revised = await changeLibrary(sql, profileId, async (library) => {
        const row = await findGame(library, profileId, request.params.id);
        if (!row) throw noSuchGame();
        const held = row.origin === 'device' ? await uploadedRecord(library, row) : JSON.parse(row.setup);
        return reviseGame(library, row, orRefuse(checkRecord({ ...held, ...request.body })));
      });
      return showGame(sql, journal, revised, now());
    },
  );

  api.delete(
    '/games/:id',
    { schema: { ...one, summary: 'Delete a game', response: replies(204, noContentSchema) } },
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      await sql
        .deleteFrom('games')
        .where('profile_id', '=', profileId)
        .where('id', '=', request.params.id)
        .returning('key')
        .executeTakeFirstOrThrow(noSuchGame);
      return reply.code(204).send();
    },
  );
};
