import * as z from 'zod/mini';
import { MAX_SIDE } from '../../lib/coordinates';
import { MAX_SHIPS } from '../../rules/battleship/checkRules';
import { LEVELS, MODES, SEATS } from '../../rules/battleship/players';
import { ANNOUNCE_RULES, OUTCOMES } from '../../rules/battleship/types';
import { cellNameSchema, envelopeShape, timeSchema, wholeNumber } from './envelopeSchema';

const MAX_CELLS = MAX_SIDE * MAX_SIDE;

export const seatSchema = z.literal(SEATS);

export const placementSchema = z.object({ at: cellNameSchema, direction: z.enum(['h', 'v']) });

/** Only the shape: `checkRules` holds the limits, and explains them better. */
export const rulesSchema = z.object({
  width: z.number(),
  height: z.number(),
  ships: z.array(z.object({ name: z.string(), size: z.number() })),
  touching: z.boolean(),
  salvo: z.boolean(),
  shootAgain: z.boolean(),
  announce: z.enum(ANNOUNCE_RULES),
});

export const reportSchema = z.object({
  cell: cellNameSchema,
  outcome: z.enum(OUTCOMES),
  ship: z.optional(wholeNumber(0, MAX_SHIPS - 1)),
  wreck: z.optional(placementSchema),
});

const playedMoveSchema = z.object({
  seat: seatSchema,
  cells: z.array(cellNameSchema).check(z.minLength(1), z.maxLength(MAX_SHIPS)),
  time: timeSchema,
  reports: z.optional(z.array(reportSchema).check(z.maxLength(MAX_SHIPS))),
});

const seatRecordSchema = z.object({
  name: z.string(),
  level: z.optional(z.enum(LEVELS)),
  layout: z.nullable(z.array(placementSchema)),
  draft: z.optional(z.array(z.nullable(placementSchema))),
});

export const battleshipSchema = z.object({
  ...envelopeShape,
  kind: z.literal('battleship'),
  mode: z.enum(MODES),
  rules: rulesSchema,
  seats: z.tuple([seatRecordSchema, seatRecordSchema]),
  firstSeat: seatSchema,
  seed: wholeNumber(0, 2 ** 32 - 1),
  moves: z.array(playedMoveSchema).check(z.maxLength(2 * MAX_CELLS)),
  resigned: z.nullable(seatSchema),
  ownSeat: z.optional(seatSchema),
  daily: z.optional(z.iso.date()),
  challenge: z.optional(z.object({ name: z.string(), shots: z.nullable(wholeNumber(1, MAX_CELLS)) })),
});
