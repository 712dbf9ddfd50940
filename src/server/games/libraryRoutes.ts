import type { FastifyRequest } from 'fastify';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import * as z from 'zod';
import { MAX_BATCH_BYTES, MAX_BATCH_GAMES } from '@/formats/api/client';
import {
  deleteQuerySchema,
  gameChangeSchema,
  gameListSchema,
  gameSchema,
  listQuerySchema,
  uploadQuerySchema,
  uploadReplySchema,
} from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import { recordSchema } from '@/formats/record/schema';
import type { ApiRoutes } from '@/server/createServer';
import { acceptOnlyJson, MAX_BODY_BYTES, MAX_UPLOAD_BYTES } from '@/server/http/limits';
import { idParamsSchema, noContentSchema, problemSchema, replies } from '@/server/http/openApi';
import { orRefuse, Refusal } from '@/server/refusal';
import { callerOf, SIGNED_IN } from '@/server/secrets';
import { listGames, requireGame, sizeOf } from './library';
import { sendJson } from './showGame';
import { storeUpload } from './upload';

// Many games in one request, so that syncing a library costs little of an address's rate limit.

const batchOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ games: z.array(item).max(MAX_BATCH_GAMES) });

const readBatchSchema = batchOf(idParamsSchema);
const deleteBatchSchema = batchOf(idParamsSchema.extend(deleteQuerySchema.shape));
const uploadBatchSchema = batchOf(
  uploadQuerySchema.extend({ record: z.unknown().describe('A game record, as for `PUT /api/games/{id}`.') }),
);

const batchReplySchema = (value: z.ZodType): z.ZodType =>
  z
    .object({
      results: z.array(
        z.union([
          z.object({ ok: z.literal(true), value }),
          z.object({ ok: z.literal(false), error: problemSchema }),
        ]),
      ),
    })
    .describe('A result for each game, in order. A long reply stops early: ask again for the rest.');

/** A reply takes no more games once it is this many characters long. */
const LONG_REPLY = 1024 * 1024;

/** A refusal of one game is that game's result. Any other failure is the whole request's. */
async function resultJson(valueJson: Promise<string>): Promise<string> {
  try {
    return `{"ok":true,"value":${await valueJson}}`;
  } catch (error) {
    if (!(error instanceof Refusal) || error.problem.code === 'not-signed-in') throw error;
    return JSON.stringify({ ok: false, error: error.body });
  }
}

/** It is joined as text, because a long game comes from the second thread as text. */
async function replyJson<Game>(games: Game[], valueJsonOf: (game: Game) => Promise<string>): Promise<string> {
  const results: string[] = [];
  let length = 0;
  for (const game of games) {
    const result = await resultJson(valueJsonOf(game));
    results.push(result);
    length += result.length;
    if (length >= LONG_REPLY) break;
    // SQLite never yields by itself, and other players' moves are waiting.
    await letOthersRun();
  }
  return `{"results":[${results.join()}]}`;
}

const optionsOf = <Body>(summary: string, body: Body, value: z.ZodType) => ({
  bodyLimit: MAX_BATCH_BYTES,
  schema: {
    tags: ['Games'],
    security: SIGNED_IN,
    summary,
    body,
    response: replies(200, batchReplySchema(value)),
  },
});

const batchRoutes: ApiRoutes = async (api, context) => {
  const { tasks, now } = context;
  const { sql } = context.database;

  api.post(
    '/games/batch/read',
    optionsOf('Read many games', readBatchSchema, gameSchema),
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      const json = await replyJson(request.body.games, async ({ id }) => {
        const row = await requireGame(sql, profileId, id);
        return tasks.run(sizeOf(row), 'gameJson', row, now());
      });
      return sendJson(reply, json);
    },
  );

  api.post(
    '/games/batch/upload',
    optionsOf('Upload many games', uploadBatchSchema, uploadReplySchema),
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      const json = await replyJson(request.body.games, async ({ record, ...query }) => {
        const stored = await storeUpload(context, profileId, orRefuse(checkRecord(record)), query);
        return JSON.stringify(uploadReplySchema.parse(stored));
      });
      return sendJson(reply, json);
    },
  );

  api.post(
    '/games/batch/delete',
    optionsOf('Delete many games', deleteBatchSchema, z.null()),
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      const json = await replyJson(request.body.games, async ({ id, revision }) => {
        await tasks.run(
          sizeOf(await requireGame(sql, profileId, id)),
          'deleteGame',
          profileId,
          id,
          now(),
          revision,
        );
        return 'null';
      });
      return sendJson(reply, json);
    },
  );
};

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
    const row = await requireGame(sql, profileId, request.params.id);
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
