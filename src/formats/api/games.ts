import * as z from 'zod';
import { NAME_FIELDS } from '@/formats/record/record';
import {
  envelopeSchema,
  IMPORTED_MODES,
  mineReportSchema,
  recordSchema,
  reportSchema,
  rulesSchema,
  seatSchema,
} from '@/formats/record/schema';
import type { GameRecord } from '@/formats/record/types';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { MODES, OPPONENT_IDS } from '@/rules/battleship/players';
import { CLASSIC, PRESET_NAMES, PRESETS, type PresetName } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, type EveryRule, type Rules } from '@/rules/battleship/types';
import { ACTIONS, DEALERS } from '@/rules/minesweeper/types';

// The server checks requests and writes replies by these schemas, and OpenAPI is made from them.
// The page imports only their types, so that it never loads the full build of zod.
// A schema's own error, such as 'cursor', is the `why` of a problem: see server/refusal.ts.

export const timeSchema = z.number().describe('Milliseconds since 1970.');

const customRulesSchema = z.strictObject({
  width: z.number().default(CLASSIC.width),
  height: z.number().default(CLASSIC.height),
  ships: z._default(rulesSchema.shape.ships, [...CLASSIC.ships]),
  touching: z.boolean().default(CLASSIC.touching),
  salvo: z.boolean().default(CLASSIC.salvo),
  shootAgain: z.boolean().default(CLASSIC.shootAgain),
  announce: z.enum(ANNOUNCE_RULES).default(CLASSIC.announce),
} satisfies EveryRule);

export const chosenRulesSchema = z
  .union([z.enum(PRESET_NAMES), customRulesSchema], 'rules')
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

const PAGE_SIZE = 15;
const MAX_PAGE_SIZE = 500;

export const newGameSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('battleship'), rules: chosenRulesSchema }).meta({ title: 'Battleship' }),
    z
      .object({ kind: z.literal('minesweeper'), width: z.number(), height: z.number(), mines: z.number() })
      .meta({ title: 'Minesweeper', examples: [{ kind: 'minesweeper', width: 9, height: 9, mines: 10 }] }),
  ],
  'kind',
);

const progressSchema = z.object({
  status: z.enum(['playing', 'won', 'lost']),
  moveCount: z.number(),
  playedAt: timeSchema,
});

const variantSchema = z.union([
  z.object({ kind: z.literal('battleship'), preset: z.enum(PRESET_NAMES) }),
  z.object({
    kind: z.literal('battleship'),
    preset: z.null(),
    width: z.number(),
    height: z.number(),
    salvo: z.boolean(),
    base: z.enum(['classic', 'russian']).optional().describe('The preset, if only the firing differs.'),
  }),
  z.object({
    kind: z.literal('minesweeper'),
    width: z.number(),
    height: z.number(),
    mines: z.number(),
    dealer: z.enum(DEALERS).exclude(['server']),
    imported: z.literal(true).optional(),
  }),
]);

const summarySchema = progressSchema.extend({
  id: z.string(),
  kind: z.enum(['battleship', 'minesweeper']),
  origin: z.enum(['server', 'device']).describe('Whether the server drew the game, or it was uploaded.'),
  name: z.string().describe('The title, or else the usual name in English.'),
  title: z.string().nullable().describe('As a player typed it.'),
  mode: z.enum(MODES),
  variant: z.string().describe('`rules` in a word or two of English.'),
  rules: variantSchema.describe('What decides whether two scores can be compared.'),
  teams: z
    .array(z.object({ name: z.string(), level: z.enum(OPPONENT_IDS).optional() }))
    .optional()
    .describe('Battleship: by seat. The computer has a `level`.'),
  daily: z.string().optional().describe('The date of a daily puzzle.'),
  challenger: z.string().optional().describe('The friend who sent the fleet.'),
  importedMode: z.enum(IMPORTED_MODES).optional().describe('Minesweeper: its mode in another program.'),
  abandoned: z
    .literal(true)
    .optional()
    .describe('Minesweeper: a restart left it. Its status stays `playing`.'),
  createdAt: timeSchema,
  revision: z.number().describe('Grows whenever the game changes in any way.'),
});

export const gameRecordSchema: z.core.$ZodType<GameRecord, GameRecord> = recordSchema;

export const gameSchema = summarySchema
  .extend({
    elapsed: z.number().describe('Milliseconds from its creation to now, or to its end.'),
    board: z
      .array(z.string())
      .describe('What the player sees of the target, as a line of text for each row.'),
    record: gameRecordSchema,
  })
  .describe('The game. What the server drew is `null` in `record` until the game ends.');

export const listQuerySchema = z.object({
  cursor: z
    .string()
    .max(200)
    .regex(/^\d{1,15}_[\w-]+$/, 'cursor')
    .optional()
    .describe('The `next` of the page before.'),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(PAGE_SIZE),
});

export const gameListSchema = z
  .object({ games: z.array(summarySchema), next: z.string().nullable() })
  .describe('Summaries, newest first, and a cursor if there are more.');

export const moveRequestSchema = z.object({
  after: afterSchema,
  action: z
    .enum(['fire', 'resign', ...ACTIONS])
    .describe('Battleship takes `fire` and `resign`; Minesweeper takes the rest.'),
  cells: cellsSchema.default([]),
});

export const moveReplySchema = progressSchema
  .extend({
    id: z.string(),
    shots: z.array(shotSchema).optional().describe('Battleship: what each shot did.'),
    ...z.object(mineReportSchema.shape).partial().shape,
  })
  .describe('What this move did, and no more, so that it is as short late in a game as early.');

export const gameChangeSchema = z.object({
  title: z.optional(envelopeSchema.shape.title),
  hinted: z.literal(true).optional().describe('A hint cannot be taken back.'),
});

const NAME = `(${NAME_FIELDS.join('|')})`;

export const uploadQuerySchema = z.object({
  rename: z
    .string()
    .regex(new RegExp(`^(${NAME}(,${NAME}){0,2})?$`), 'rename')
    .optional()
    .describe(
      'Which of `title`, `team1` and `team2` replace the stored names. The rest stand. It may be empty.',
    ),
  create: z
    .enum(['always', 'unless-deleted', 'never'])
    .default('always')
    .describe('Whether to store a game that the profile lacks.'),
});

export const deleteQuerySchema = z.object({
  revision: z.coerce
    .number()
    .int()
    .optional()
    .describe('Refuse with 409 unless the game is at this revision.'),
});

export const uploadReplySchema = z
  .object({
    outcome: z
      .enum(['stored', 'behind', 'forked'])
      .describe(
        '`behind`: the server has more of this game. `forked`: it differs, and was kept under a new id.',
      ),
    game: summarySchema,
    identical: z.boolean().describe('Whether the stored game is now exactly as sent, apart from its id.'),
  })
  .describe('Where the game now is.');

export type GameRequest = z.infer<typeof newGameSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type ServerSummary = z.infer<typeof summarySchema>;
export type ServerGame = z.infer<typeof gameSchema>;
export type GamePage = z.infer<typeof gameListSchema>;
export type MoveRequest = z.infer<typeof moveRequestSchema>;
export type MoveReply = z.infer<typeof moveReplySchema>;
export type GameChange = z.infer<typeof gameChangeSchema>;
export type UploadQuery = z.infer<typeof uploadQuerySchema>;
export type UploadReply = z.infer<typeof uploadReplySchema>;
