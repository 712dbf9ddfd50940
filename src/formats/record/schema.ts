import * as z from 'zod/mini';
import { ABORT } from '@/formats/json';
import { MAX_SIDE } from '@/lib/coordinates';
import { MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { HABIT_NAMES } from '@/rules/battleship/habits';
import { MODES, OPPONENT_IDS, SEATS } from '@/rules/battleship/players';
import { ANNOUNCE_RULES, OUTCOMES, type EveryRule } from '@/rules/battleship/types';
import { MAX_MOVES } from '@/rules/minesweeper/move';
import { ACTIONS, DEALERS } from '@/rules/minesweeper/types';

export const RECORD_FORMAT = 'hindsight';
export const RECORD_VERSION = 1;

export const MAX_TITLE_LENGTH = 120;

const MAX_CELLS = MAX_SIDE ** 2;
const MAX_COUNT = 1e9;

/** The last moment of the year 9999. */
const LATEST_TIME = 253_402_300_799_999;

/** Well above any legal name or fleet, so that for a near miss the rules can give their better message. */
const MAX_TEXT_LENGTH = 1000;
const MAX_LISTED_SHIPS = 10 * MAX_SHIPS;

export const listOf = <Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(most));

export const fleetOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  listOf(item, MAX_LISTED_SHIPS);

export const textSchema = z.string().check(z.maxLength(MAX_TEXT_LENGTH, ABORT));

const wholeNumber = (least: number, most: number): z.ZodMiniInt =>
  z.int(ABORT).check(z.gte(least, ABORT), z.lte(most, ABORT));

/** Milliseconds since 1970. */
const timeSchema = wholeNumber(0, LATEST_TIME);

const cellNameSchema = z.string().check(z.regex(/^[A-Z]{1,2}[1-9]\d{0,2}$/, ABORT));

/** What every kind of game has in common. */
export const envelopeSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  id: z.string().check(z.regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)),
  /** The player's own name for the game, or `null` for one made from the game itself. */
  title: z.nullable(z.string().check(z.minLength(1), z.maxLength(MAX_TITLE_LENGTH))),
  createdAt: timeSchema,
  practice: z.boolean(),
  hinted: z.boolean(),
  /** It came as a replay that someone shared, so it is not a result of whoever keeps it. */
  shared: z.optional(z.literal(true)),
});

export const seatSchema = z.literal(SEATS);

export const placementSchema = z.object({ at: cellNameSchema, direction: z.enum(['h', 'v']) });

/** Only the shape: `checkRules` holds the limits, and explains them better. */
export const rulesSchema = z.object({
  width: z.number(),
  height: z.number(),
  ships: fleetOf(z.object({ name: textSchema, size: z.number() })),
  touching: z.boolean(),
  salvo: z.boolean(),
  shootAgain: z.boolean(),
  announce: z.enum(ANNOUNCE_RULES),
} satisfies EveryRule);

export const reportSchema = z.object({
  cell: cellNameSchema,
  outcome: z.enum(OUTCOMES),
  ship: z.optional(wholeNumber(0, MAX_SHIPS - 1)),
  wreck: z.optional(placementSchema),
});

const playedMoveSchema = z.object({
  seat: seatSchema,
  cells: listOf(cellNameSchema, MAX_SHIPS).check(z.minLength(1, ABORT)),
  time: timeSchema,
  reports: z.optional(listOf(reportSchema, MAX_SHIPS)),
});

const seatRecordSchema = z.object({
  name: textSchema,
  level: z.optional(z.enum(OPPONENT_IDS)),
  /** `null` for the shooter of a solo game, while placing, and where only a server knows it. */
  layout: z.nullable(fleetOf(placementSchema)),
  /** Present only while this seat is still placing. */
  draft: z.optional(fleetOf(z.nullable(placementSchema))),
});

const battleshipSchema = z.object({
  ...envelopeSchema.shape,
  kind: z.literal('battleship'),
  mode: z.enum(MODES),
  rules: rulesSchema,
  seats: z.tuple([seatRecordSchema, seatRecordSchema]),
  firstSeat: seatSchema,
  /** Only for the computer's choices. Fleets are always written out. */
  seed: wholeNumber(0, 2 ** 32 - 1),
  moves: listOf(playedMoveSchema, 2 * MAX_CELLS),
  resigned: z.nullable(seatSchema),
  /** When that was, in a game on one device. */
  resignedAt: z.optional(timeSchema),
  /** The seat in `resigned` did not choose to: it ran out of time in a match. */
  timedOut: z.optional(z.literal(true)),
  /** In an online match, the seat of the player who keeps this record. Otherwise seat 0. */
  ownSeat: z.optional(seatSchema),
  /** The date of the daily puzzle. */
  daily: z.optional(z.iso.date()),
  /** A friend's score against the same fleet: `null` where they placed it, or did not sink it. */
  challenge: z.optional(
    z.object({
      name: textSchema,
      shots: z.nullable(wholeNumber(1, MAX_CELLS)),
      /** Set where they have no score, yet did not place it. */
      passedOn: z.optional(z.literal(true)),
    }),
  ),
  /** Of a practice copy: when the game that it was made from began, and who had each seat's fleet there. */
  copyOf: z.optional(z.object({ createdAt: timeSchema, players: z.tuple([textSchema, textSchema]) })),
  /** Set where the Admiral hid its fleet by how it had been hunted, which it has not always done. */
  hidByHunts: z.optional(z.literal(true)),
  /** When the Admiral was made to forget this game, and all before it. */
  forgottenAt: z.optional(timeSchema),
  /** In the campaign: the habit that the player named after this game, rightly or not. */
  guess: z.optional(z.enum(HABIT_NAMES)),
});

export const mineReportSchema = z.object({
  /** `checkJsonSize` bounds the keys. */
  opened: z.record(cellNameSchema, wholeNumber(0, 8)),
  exploded: listOf(cellNameSchema, 8),
});

const mineMoveSchema = z.object({
  action: z.enum(ACTIONS),
  cell: cellNameSchema,
  time: timeSchema,
  report: z.optional(mineReportSchema),
});

/** Other programs' modes that a game's name mentions. Links store places in this list, so add only at the end. */
export const IMPORTED_MODES = [
  'strong-solvable',
  'weak-solvable',
  'to-be-solvable',
  'strong-guessable',
  'weak-guessable',
] as const;

const minesweeperSchema = z.object({
  ...envelopeSchema.shape,
  kind: z.literal('minesweeper'),
  rules: z.object({ width: z.number(), height: z.number(), mines: z.number() }),
  dealer: z.enum(DEALERS),
  layout: z.nullable(listOf(cellNameSchema, MAX_CELLS)),
  startedAt: z.nullable(timeSchema),
  /** Played in another program, and read from its replay. */
  imported: z.optional(z.literal(true)),
  importedMode: z.optional(z.enum(IMPORTED_MODES)),
  /** Clicks and key presses on the board that made no move, while the clock ran. */
  wastedClicks: z.optional(wholeNumber(0, MAX_COUNT)),
  /**
   * One more when a restart leaves the game, and again when it is taken up, so odd means abandoned.
   * A plain flag could not say which of two copies is the later.
   */
  abandonToggles: z.optional(wholeNumber(0, MAX_COUNT)),
  /** When the latest restart left it, which is its place in a streak. */
  abandonedAt: z.optional(timeSchema),
  moves: listOf(mineMoveSchema, MAX_MOVES),
});

/** The shape of a record. Whether its game is legal is for `checkRecord`. */
export const recordSchema = z.discriminatedUnion('kind', [battleshipSchema, minesweeperSchema]);
