import * as z from 'zod';
import { NAME_FIELDS } from '@/formats/record/names';
import { envelopeSchema, IMPORTED_MODES, mineReportSchema, recordSchema } from '@/formats/record/schema';
import type { GameRecord } from '@/formats/record/types';
import { LEVELS, MODES } from '@/rules/battleship/players';
import { PRESET_NAMES } from '@/rules/battleship/presets';
import { ACTIONS, DEALERS } from '@/rules/minesweeper/types';
import { MAX_BATCH_GAMES } from './client';
import {
  afterSchema,
  cellsSchema,
  chosenRulesSchema,
  idParamsSchema,
  problemSchema,
  shotSchema,
  timeSchema,
} from './common';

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
  'The kind is battleship or minesweeper',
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
    .array(z.object({ name: z.string(), level: z.enum(LEVELS).optional() }))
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

const record: z.core.$ZodType<GameRecord, GameRecord> = recordSchema;

export const gameSchema = summarySchema
  .extend({
    elapsed: z.number().describe('Milliseconds from its creation to now, or to its end.'),
    board: z
      .array(z.string())
      .describe('What the player sees of the target, as a line of text for each row.'),
    record,
  })
  .describe('The game. What the server drew is `null` in `record` until the game ends.');

export const listQuerySchema = z.object({
  cursor: z
    .string()
    .max(200)
    .regex(/^\d{1,15}_[\w-]+$/, 'Use the `next` of the page before')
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
    .regex(
      new RegExp(`^(${NAME}(,${NAME}){0,2})?$`),
      `Use any of ${NAME_FIELDS.join(', ')}, with commas between`,
    )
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

const batchOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ games: z.array(item).max(MAX_BATCH_GAMES) });

export const readBatchSchema = batchOf(idParamsSchema);
export const deleteBatchSchema = batchOf(idParamsSchema.extend(deleteQuerySchema.shape));
export const uploadBatchSchema = batchOf(
  uploadQuerySchema.extend({ record: z.unknown().describe('A game record, as for `PUT /api/games/{id}`.') }),
);

export const batchReplySchema = (value: z.ZodType): z.ZodType =>
  z
    .object({
      results: z.array(
        z.union([
          z.object({ ok: z.literal(true), value }),
          z.object({ ok: z.literal(false), error: problemSchema }),
        ]),
      ),
    })
    .describe('A result for each game, in order. A long reply stops early: ask again for the rest.');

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
