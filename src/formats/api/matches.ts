import * as z from 'zod';
import { placementSchema, rulesSchema, seatSchema } from '@/formats/record/schema';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import type { Layout, Rules } from '@/rules/battleship/types';
import { MAX_CODE_LENGTH, REACTIONS, TIME_LIMITS } from './client';
import { afterSchema, cellsSchema, chosenRulesSchema, shotSchema, timeSchema } from './games';

const rules: z.core.$ZodType<Rules, Rules> = rulesSchema;
const layout: z.ZodType<Layout, Layout> = z.array(placementSchema).max(MAX_SHIPS);
const name = z
  .string()
  .max(1000)
  .meta({ description: 'A team name.', examples: ['Blue Team'] });

const botSchema = z.boolean().describe('Whether a program plays this seat. The other player is told.');

const timeLimit = z
  .literal(TIME_LIMITS)
  .nullable()
  .describe('The seconds allowed for each move and for placing, if limited.');

export const newMatchSchema = z.object({
  name: name.optional(),
  bot: botSchema.optional(),
  rules: chosenRulesSchema,
  timeLimit: timeLimit.optional(),
});

export const reactionSchema = z.object({ reaction: z.enum(REACTIONS) });

const lastReaction = reactionSchema
  .extend({ count: z.number().describe('How many this seat has sent.') })
  .nullable();

export const typedCodeSchema = z.object({ code: z.string().max(MAX_CODE_LENGTH) });

export const shortCodeSchema = z
  .object({ code: z.string(), expiresAt: timeSchema })
  .describe('A code to read aloud. Until it expires it serves as the invitation’s own does.');

export const joinSchema = z.object({
  name: name.optional(),
  bot: botSchema.optional(),
  secret: z
    .string()
    .regex(/^[\w-]{32,100}$/, 'secret')
    .optional()
    .describe('A random secret for the seat. With it, a join whose reply was lost can be sent again.'),
});

export const teamNameSchema = z.object({ name });

export const fleetSchema = z.object({ layout: layout.describe('In the order of `rules.ships`.') });

export const matchMoveSchema = z.object({
  after: afterSchema,
  action: z.literal('fire').optional(),
  cells: cellsSchema,
});

const playerSchema = z.object({
  name: z.string(),
  bot: botSchema,
  placed: z.boolean(),
  layout: layout.nullable().describe('The enemy’s is `null` until the end, or in a room, until the round’s.'),
});

export const matchSchema = z
  .object({
    id: z.string(),
    revision: z.number().describe('Grows whenever anything but `present` and the clock changes.'),
    seat: seatSchema,
    phase: z.enum(['inviting', 'placing', 'playing', 'over']),
    rules,
    players: z.tuple([playerSchema, playerSchema]),
    firstSeat: seatSchema,
    toMove: z.nullable(seatSchema),
    moveCount: z.number(),
    winner: z.nullable(seatSchema),
    ending: z.enum(['sunk', 'resigned', 'claimed', 'timed-out']).nullable(),
    createdAt: timeSchema,
    claimableAt: timeSchema
      .nullable()
      .describe('When the caller may claim the win, if the enemy stays idle.'),
    room: z.string().nullable().describe('The room that this is a duel of.'),
    strangers: z
      .boolean()
      .describe('Whether the queue paired these two. They cannot then rename their teams.'),
    rematch: z.object({ id: z.string(), by: seatSchema }).nullable(),
    offeredBy: z.nullable(seatSchema).describe('The seat that offered this match, if it is a rematch.'),
    invited: z
      .nullable(seatSchema)
      .describe('The seat that has yet to take up this rematch. No clock runs until it has.'),
    series: z
      .tuple([z.number(), z.number()])
      .describe('Each seat’s wins in this match and those that led to it.'),
    timeLimit,
    deadline: timeSchema.nullable().describe('When the time for this move, or for placing, runs out.'),
    timeLeft: z
      .number()
      .nullable()
      .describe('The milliseconds until then, for a caller whose own clock is wrong.'),
    present: z.tuple([z.boolean(), z.boolean()]).describe('Whether each seat has a stream open.'),
    reactions: z.tuple([lastReaction, lastReaction]).describe('Each seat’s latest.'),
    from: z.number().describe('How many earlier shots `shots` leaves out.'),
    shots: z.array(shotSchema),
  })
  .describe('The match as the caller’s seat may know it.');

export const invitationSchema = z
  .object({
    host: z.string().describe('The inviting team.'),
    bot: z.boolean().describe('Whether a program plays for it.'),
    rules,
    timeLimit,
    open: z.boolean().describe('Whether the seat is still free.'),
    expiresAt: timeSchema,
    link: z.string().describe('For the friend’s browser.'),
    notice: z.string().nullable().describe('Why the link will not work on another device, if it will not.'),
  })
  .describe('The invitation. Reading it does not use it up.');

export const seatedSchema = z
  .object({ secret: z.string().describe('Send it as `Authorization: Bearer SECRET`.'), match: matchSchema })
  .describe('A seat in the match.');

export const createdMatchSchema = seatedSchema
  .extend({ invitation: invitationSchema.extend({ code: z.string() }) })
  .describe('The first seat, and the invitation to the second.');

export const waiterSchema = newMatchSchema.omit({ timeLimit: true });

export const pairingSchema = z
  .object({ match: matchSchema.nullable() })
  .describe('The match, once the caller has been paired. The secret is then that seat’s.');

export type MatchView = z.infer<typeof matchSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type ShortCode = z.infer<typeof shortCodeSchema>;
export type Seated = z.infer<typeof seatedSchema>;
export type CreatedMatch = z.infer<typeof createdMatchSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
