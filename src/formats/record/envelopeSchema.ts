import * as z from 'zod/mini';
import { MAX_TITLE_LENGTH, RECORD_FORMAT, RECORD_VERSION } from './types';

/** The last moment of the year 9999. */
const LATEST_TIME = 253_402_300_799_999;

export const wholeNumber = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));

export const timeSchema = wholeNumber(0, LATEST_TIME);

export const cellNameSchema = z.string().check(z.regex(/^[A-Z]{1,2}[1-9]\d{0,2}$/));

export const envelopeShape = {
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  id: z.string().check(z.regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)),
  title: z.nullable(z.string().check(z.minLength(1), z.maxLength(MAX_TITLE_LENGTH))),
  createdAt: timeSchema,
  practice: z.boolean(),
  hinted: z.boolean(),
};
