import * as z from 'zod/mini';
import { MAX_SIDE } from '../../lib/coordinates';
import { MAX_MOVES } from '../../rules/minesweeper/move';
import { ACTIONS, DEALERS } from '../../rules/minesweeper/types';
import { cellNameSchema, envelopeShape, timeSchema, wholeNumber } from './envelopeSchema';

/** Only the shape: `checkRules` holds the limits, and explains them better. */
const mineRulesSchema = z.object({ width: z.number(), height: z.number(), mines: z.number() });

const mineLayoutSchema = z.array(cellNameSchema).check(z.maxLength(MAX_SIDE ** 2));

export const mineReportSchema = z.object({
  opened: z.record(cellNameSchema, wholeNumber(0, 8)),
  exploded: z.array(cellNameSchema).check(z.maxLength(8)),
});

const mineMoveSchema = z.object({
  action: z.enum(ACTIONS),
  cell: cellNameSchema,
  time: timeSchema,
  report: z.optional(mineReportSchema),
});

export const minesweeperSchema = z.object({
  ...envelopeShape,
  kind: z.literal('minesweeper'),
  rules: mineRulesSchema,
  dealer: z.enum(DEALERS),
  layout: z.nullable(mineLayoutSchema),
  startedAt: z.nullable(timeSchema),
  moves: z.array(mineMoveSchema).check(z.maxLength(MAX_MOVES)),
});
