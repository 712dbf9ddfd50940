import * as z from 'zod';
import { placementSchema, rulesSchema, seatSchema } from '@/formats/record/schema';
import type { Rules } from '@/rules/battleship/types';
import { LEVEL_NAMES } from '@/rules/minesweeper/layout';
import { FORMATS, MAX_ROUNDS, RACE_SECONDS, STATUSES } from '@/rules/rooms/types';
import { TIME_LIMITS } from './client';
import { chosenRulesSchema, gameSchema, timeSchema } from './games';
import { joinSchema } from './matches';

const rules: z.core.$ZodType<Rules, Rules> = rulesSchema;
const name = z.string().max(1000);
const roomName = name.meta({ description: 'Up to 30 characters.', examples: ['Friday cup'] });
const teamName = name.meta({ description: 'A team name that is new to the room.', examples: ['Otters'] });
const playerId = z.number().describe('A player’s number in the room, from 1.');

const chosenRules = z
  .union([z.literal('small'), chosenRulesSchema.unwrap()], 'rules')
  .describe('Battleship: `small`, a preset, or the rules that differ from Classic.');

const rounds = z
  .int()
  .min(1)
  .max(MAX_ROUNDS)
  .nullable()
  .describe('With `null`, a race goes on for as long as its host likes, and a tournament to its end.');

const seconds = z.int().min(RACE_SECONDS.least).max(RACE_SECONDS.most).describe('The time for each round.');
const timeLimit = z.literal(TIME_LIMITS).describe('The seconds for each move, and for placing.');

export const newRoomSchema = z.discriminatedUnion(
  'kind',
  [
    z
      .strictObject({
        kind: z.literal('race'),
        name: roomName,
        rules: chosenRules.optional(),
        minefield: z.enum(LEVEL_NAMES).optional().describe('Race on a no-guess minefield instead.'),
        rounds: rounds.default(null),
        seconds: seconds.default(RACE_SECONDS.usual),
      })
      .meta({ title: 'Race', examples: [{ kind: 'race', name: 'Friday cup', rounds: 3 }] }),
    z
      .strictObject({
        kind: z.literal('tournament'),
        name: roomName,
        rules: chosenRules.optional(),
        format: z.enum(FORMATS).default('round-robin'),
        rounds: rounds.default(null),
        timeLimit: timeLimit.default(120),
      })
      .meta({ title: 'Tournament' }),
  ],
  'roomKind',
);

const fieldRules = z.object({ width: z.number(), height: z.number(), mines: z.number() });

const settingsSchema = z.union([
  z.object({ kind: z.literal('race'), game: z.literal('battleship'), rules, seconds }),
  z.object({ kind: z.literal('race'), game: z.literal('minesweeper'), rules: fieldRules, seconds }),
  z.object({
    kind: z.literal('tournament'),
    game: z.literal('battleship'),
    rules,
    format: z.enum(FORMATS),
    timeLimit,
  }),
]);

export const roomChangeSchema = z.strictObject({
  name: roomName.optional(),
  locked: z.boolean().optional().describe('A locked room takes no new player.'),
  rounds: rounds.optional(),
});

export const newPlayerSchema = z.strictObject({
  name: teamName,
  bot: z.boolean().default(false).describe('Marks the player as a program, for all to see.'),
  secret: joinSchema.shape.secret,
});

export const playerChangeSchema = z.strictObject({ name: teamName });

export const joinedSchema = z
  .object({ id: playerId, secret: z.string().describe('Send it as `Authorization: Bearer SECRET`.') })
  .describe('A place in the room.');

const duelSchema = z.object({
  id: z.string().describe('A match. The player’s secret is their seat’s.'),
  seat: seatSchema,
  enemy: playerId,
});

const resultSchema = z.object({
  id: playerId,
  name: z.string(),
  bot: z.boolean(),
  status: z.enum(STATUSES),
  timedOut: z.boolean().describe('Whether they lost on time.'),
  moveCount: z.number(),
  toGo: z.number().nullable().describe('The hits, or the safe cells, that they still need.'),
  score: z.number().nullable().describe('Of a finished race: shots, or milliseconds on a minefield.'),
  place: z.number().nullable().describe('Among those who finished the race. Equal scores share one.'),
  duel: duelSchema.nullable(),
});

const playerSchema = resultSchema
  .extend({
    present: z.boolean().describe('Whether they have the room’s stream open.'),
    points: z.number().describe('From the rounds that are over.'),
    tieBreak: z
      .number()
      .describe('A race: milliseconds taken, and fewer is better. A tournament: the points of those beaten.'),
    rank: z.number().describe('In the room, after the rounds that are over.'),
  })
  .describe('A player, and how they stand in the latest round.');

const liveRoomSchema = z.object({
  id: z.string(),
  name: z.string(),
  settings: settingsSchema,
  role: z.enum(['host', 'player', 'watcher']),
  you: playerId.nullable().describe('The caller’s own `id`, if they play. A host may.'),
  locked: z.boolean(),
  phase: z.enum(['waiting', 'playing', 'over']).describe('`waiting` is before and between rounds.'),
  round: z.number().describe('The latest round to start, from 1. Before that, 0.'),
  rounds: z.number().nullable().describe('How many there will be, as things stand, if that is known.'),
  deadline: timeSchema.nullable().describe('When this round of a race ends.'),
  timeLeft: z.number().nullable().describe('The milliseconds until then.'),
  expiresAt: timeSchema,
  goal: z.number().describe('What `toGo` counts down from.'),
  playerCount: z.number(),
  playingCount: z.number().describe('How many have yet to finish this round.'),
  players: z.array(playerSchema).describe('By rank, or while a race runs, by how far they have got.'),
});

export const roomSchema = liveRoomSchema
  .extend({ game: gameSchema.optional().describe('The caller’s own game in the latest round of a race.') })
  .describe('The room as the caller may know it.');

export const roomEventSchema = liveRoomSchema
  .partial()
  .extend({ gone: z.array(playerId).optional().describe('The players to drop from the list.') })
  .describe('The first has every field. A later one has the fields, and the players, that have changed.');

export const roomInvitationSchema = z
  .object({
    name: z.string(),
    settings: settingsSchema,
    playerCount: z.number(),
    closed: z.enum(['locked', 'full', 'over']).nullable().describe('Why nobody can join, if nobody can.'),
  })
  .describe('What the invitation is to.');

const linkSchema = z.object({ code: z.string(), link: z.string() });

export const roomLinksSchema = z
  .object({
    invitation: linkSchema.extend({
      shortCode: z.string().describe('To read aloud. It serves as `code` does.'),
      notice: z.string().nullable().describe('Why the links will not work on another device, if so.'),
    }),
    watch: linkSchema,
    host: linkSchema.nullable().describe('For the host alone: it opens the room on another device.'),
  })
  .describe('The ways into the room.');

export const createdRoomSchema = roomLinksSchema
  .extend({ secret: z.string().describe('The host’s.'), room: roomSchema })
  .describe('The room, its host’s secret, and the ways into it.');

export const roundSchema = z
  .object({
    round: z.number(),
    entrants: z.number(),
    fleet: z.array(placementSchema).nullable().describe('What a Battleship race hunted.'),
    mines: z.array(z.string()).nullable(),
    opening: z.string().nullable().describe('The cell of the minefield that was opened for everyone.'),
    scores: z
      .array(z.object({ score: z.number(), count: z.number() }))
      .describe('The winners’ shots, or their milliseconds rounded down to a second. Lowest first.'),
    firstShots: z
      .record(z.string(), z.number())
      .describe('How many players fired at each cell, or opened it, first.'),
  })
  .describe('A round that is over.');

export const roundGamesSchema = z
  .object({ players: z.array(resultSchema.extend({ points: z.number().describe('For this round.') })) })
  .describe('How each player did in a round that is over, best first.');

export const foundByCodeSchema = z
  .object({ id: z.string(), kind: z.enum(['match', 'room']) })
  .describe('The match or the room that the code invites to.');

export type NewRoom = z.input<typeof newRoomSchema>;
export type RoomRequest = z.infer<typeof newRoomSchema>;
export type RoomSettings = z.infer<typeof settingsSchema>;
export type RoomChange = z.infer<typeof roomChangeSchema>;
export type RoomPlayer = z.infer<typeof playerSchema>;
export type LiveRoom = z.infer<typeof liveRoomSchema>;
export type RoomView = z.infer<typeof roomSchema>;
export type RoomEvent = z.infer<typeof roomEventSchema>;
export type RoomInvitation = z.infer<typeof roomInvitationSchema>;
export type RoomLinks = z.infer<typeof roomLinksSchema>;
export type CreatedRoom = z.infer<typeof createdRoomSchema>;
export type Joined = z.infer<typeof joinedSchema>;
export type RoundSummary = z.infer<typeof roundSchema>;
export type RoundGames = z.infer<typeof roundGamesSchema>;
export type FoundByCode = z.infer<typeof foundByCodeSchema>;
