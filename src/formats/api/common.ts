import * as z from 'zod';

// The server checks requests and writes replies by these schemas, and OpenAPI is made from them.
// The page imports only their types, so that it never loads the full build of zod.

const problemSchema = z
  .object({
    code: z.string().describe('For programs, such as `stale-move`.'),
    message: z.string().describe('The cause, for people.'),
  })
  .describe('The request was refused.');

export const timeSchema = z.number().describe('Milliseconds since 1970.');

export const idParamsSchema = z.object({
  id: z
    .string()
    .max(200)
    .regex(/^[\w-]+$/, 'It is not an id'),
});

export const noContentSchema = z.undefined().describe('Done.');

/** A route's one success, beside the errors that any route may give. */
export const replies = <const Status extends number, Schema>(
  status: Status,
  schema: Schema,
): Record<Status, Schema> => ({ [status]: schema, default: problemSchema }) as Record<Status, Schema>;
