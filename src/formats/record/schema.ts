import * as z from 'zod/mini';
import { battleshipSchema } from './battleshipSchema';
import { minesweeperSchema } from './minesweeperSchema';

/** The shape of a record. Whether its game is legal is for `checkRecord`. */
export const recordSchema = z.discriminatedUnion('kind', [battleshipSchema, minesweeperSchema]);
