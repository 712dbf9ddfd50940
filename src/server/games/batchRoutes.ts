import { setImmediate as letOthersRun } from 'node:timers/promises';
import * as z from 'zod';
import { MAX_BATCH_BYTES } from '@/formats/api/client';
import { replies } from '@/formats/api/common';
import {
  batchReplySchema,
  deleteBatchSchema,
  gameSchema,
  readBatchSchema,
  uploadBatchSchema,
  uploadReplySchema,
} from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import { fail } from '@/lib/result';
import type { ApiRoutes } from '@/server/context';
import { noSuchGame } from '@/server/database/journal';
import { callerOf, SIGNED_IN } from '@/server/profiles/caller';
import { orRefuse, Refusal } from '@/server/refusal';
import { findGame, sizeOf, type CountedGame } from './library';
import { sendJson } from './showGame';
import { storeUpload } from './upload';

// Many games in one request, so that syncing a library costs little of an address's rate limit.

/** A reply takes no more games once it is this many characters long. */
const LONG_REPLY = 1024 * 1024;

/** A refusal of one game is that game's result. Any other failure is the whole request's. */
async function resultJson(valueJson: Promise<string>): Promise<string> {
  try {
    return `{"ok":true,"value":${await valueJson}}`;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'not-signed-in') throw error;
    return JSON.stringify(fail(error.code, error.message));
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

export const batchRoutes: ApiRoutes = async (api, context) => {
  const { tasks, now } = context;
  const { sql } = context.database;

  async function rowOf(profileId: string, id: string): Promise<CountedGame> {
    const row = await findGame(sql, profileId, id);
    if (!row) throw noSuchGame();
    return row;
  }

  api.post(
    '/games/batch/read',
    optionsOf('Read many games', readBatchSchema, gameSchema),
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      const json = await replyJson(request.body.games, async ({ id }) => {
        const row = await rowOf(profileId, id);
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
        await tasks.run(sizeOf(await rowOf(profileId, id)), 'deleteGame', profileId, id, now(), revision);
        return 'null';
      });
      return sendJson(reply, json);
    },
  );
};
