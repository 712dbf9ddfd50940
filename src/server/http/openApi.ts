import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import type { ServerSettings } from '@/server/settings';

// The API's OpenAPI description: the parts that every route shares, and the pages that show it.

export const problemSchema = z
  .object({
    code: z.string().describe('For programs, such as `stale-move`.'),
    message: z.string().describe('The cause, in English.'),
    facts: z
      .looseObject({
        why: z.string().optional().describe('Which cause it is, where a code has several.'),
        places: z
          .array(z.looseObject({ kind: z.string() }))
          .optional()
          .describe('Where it lies, narrowest first, such as `{"kind": "move", "number": 3}`.'),
      })
      .describe('All that the message is made from, so that a client can word it in any language.'),
  })
  .describe('The request was refused.');

export const idParamsSchema = z.object({
  id: z
    .string()
    .max(200)
    .regex(/^[\w-]+$/, 'id'),
});

export const noContentSchema = z.undefined().describe('Done.');

/** A route's one success, beside the errors that any route may give. */
export const replies = <const Status extends number, Schema>(
  status: Status,
  schema: Schema,
): Record<Status, Schema> => ({ [status]: schema, default: problemSchema }) as Record<Status, Schema>;

const TITLE = 'Hindsight API';

const REDOC_PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="../icon.svg">
    <title>${TITLE}</title>
  </head>
  <body style="margin: 0">
    <redoc spec-url="openapi.json"></redoc>
    <script src="reference/redoc.js"></script>
  </body>
</html>`;

/** Redoc has no option for this: it asks its maker's host for a logo. */
const withLocalLogo = (bundle: string): string =>
  bundle.replaceAll(/https:\/\/cdn\.redoc\.ly\/[\w/.-]+\.svg/g, '../icon.svg');

/** Must come before the routes, whose schemas it collects. */
export async function serveDocs(
  server: FastifyInstance,
  settings: ServerSettings,
  redocFile: string,
): Promise<void> {
  const root = settings.publicUrl ? new URL(settings.publicUrl).pathname : '/';
  await server.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: {
        title: TITLE,
        version: '1',
        description: 'Profiles, games of Battleship and Minesweeper, matches by invitation, and rooms.',
      },
      servers: [{ url: root }],
      tags: [
        { name: 'Profiles', description: 'An email address is all that a profile needs.' },
        { name: 'Games', description: 'Games that the server draws, and games uploaded from a device.' },
        { name: 'Matches', description: 'Battleship between two devices. Neither needs a profile.' },
        {
          name: 'Rooms',
          description: 'Races and tournaments for up to 200 players. Nobody needs a profile.',
        },
        { name: 'Server', description: 'The state of the server itself.' },
      ],
      components: {
        securitySchemes: {
          session: { type: 'http', scheme: 'bearer', description: 'The token from signing in.' },
          seat: { type: 'http', scheme: 'bearer', description: 'The secret of one seat in a match.' },
          room: {
            type: 'http',
            scheme: 'bearer',
            description: 'The secret of a room’s host or of one of its players, or its watchers’ code.',
          },
          invitation: { type: 'http', scheme: 'bearer', description: 'The code of an invitation.' },
        },
      },
    },
  });
  await server.register(swaggerUi, {
    routePrefix: '/api/docs',
    indexPrefix: root.slice(0, -1),
    theme: { title: TITLE },
  });

  // It is made once, and takes long enough to be felt by players if a request had to wait for it.
  server.addHook('onListen', async () => void server.swagger());

  const hidden = { schema: { hide: true } };
  server.get('/api/openapi.json', hidden, async () => server.swagger());
  server.get('/api/reference', hidden, (_, reply) => reply.type('text/html; charset=utf-8').send(REDOC_PAGE));
  server.get('/api/reference/redoc.js', hidden, async (_, reply) => {
    const bundle = withLocalLogo(await readFile(redocFile, 'utf8'));
    return reply.type('text/javascript; charset=utf-8').header('cache-control', 'max-age=86400').send(bundle);
  });
}
