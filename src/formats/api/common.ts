import * as z from 'zod';
import { reportSchema, rulesSchema, seatSchema } from '@/formats/record/schema';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { CLASSIC, PRESET_NAMES, PRESETS, type PresetName } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, type Rules } from '@/rules/battleship/types';

// The server checks requests and writes replies by these schemas, and OpenAPI is made from them.
// The page imports only their types, so that it never loads the full build of zod.

export const problemSchema = z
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

const customRulesSchema = z.strictObject({
  width: z.number().default(CLASSIC.width),
  height: z.number().default(CLASSIC.height),
  ships: z._default(rulesSchema.shape.ships, [...CLASSIC.ships]),
  touching: z.boolean().default(CLASSIC.touching),
  salvo: z.boolean().default(CLASSIC.salvo),
  shootAgain: z.boolean().default(CLASSIC.shootAgain),
  announce: z.enum(ANNOUNCE_RULES).default(CLASSIC.announce),
});

export const chosenRulesSchema = z
  .union(
    [z.enum(PRESET_NAMES), customRulesSchema],
    `Rules are ${PRESET_NAMES.join(', ')}, or an object with any of ${Object.keys(CLASSIC).join(', ')}`,
  )
  .default('classic')
  .describe('A preset, or the rules that differ from Classic.');

export const rulesChosen = (chosen: PresetName | Rules): Rules =>
  typeof chosen === 'string' ? PRESETS[chosen] : chosen;

export const afterSchema = z.int().min(0).describe('The `moveCount` that this move follows.');

export const cellsSchema = z
  .array(z.string().max(20))
  .max(MAX_SHIPS)
  .meta({ description: 'One cell, or a whole volley under salvo rules.', examples: [['B7']] });

export const shotSchema = z.object({
  seat: seatSchema,
  turn: z.number().describe('The number of its move, from 1.'),
  ...reportSchema.shape,
  time: timeSchema,
});
