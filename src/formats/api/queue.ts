import * as z from 'zod';
import { matchSchema, newMatchSchema } from './matches';

export const waiterSchema = newMatchSchema.omit({ timeLimit: true });

export const pairingSchema = z
  .object({ match: matchSchema.nullable() })
  .describe('The match, once the caller has been paired. The secret is then that seat’s.');

export type Pairing = z.infer<typeof pairingSchema>;
