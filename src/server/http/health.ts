import * as z from 'zod';
import { replies } from '../../formats/api/common';
import { SIGN_IN_MODES } from '../../formats/api/profiles';
import type { ApiRoutes } from '../context';

export const healthRoutes: ApiRoutes = async (api, { database, settings }) => {
  api.get(
    '/health',
    {
      schema: {
        tags: ['Server'],
        summary: 'Check the server and its database',
        description: 'Answers 503 while the database is away.',
        response: replies(200, z.object({ status: z.literal('ok'), signIn: z.enum(SIGN_IN_MODES) })),
      },
    },
    async () => {
      await database.sql.selectFrom('profiles').select('id').limit(1).execute();
      return { status: 'ok' as const, signIn: settings.signIn };
    },
  );
};
