import * as z from 'zod/mini';
import { TIME_LIMITS } from '@/formats/api/client';
import { checkRules } from '@/rules/battleship/fleetRules';
import { DEFAULT_TEAM_NAMES, LEVELS, parseTeamName } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, type Rules } from '@/rules/battleship/types';
import { rulesSchema, textSchema } from './record/schema';

// Each value that is missing or unusable falls back by itself, so one bad value costs no others.

export const SPEEDS = ['slow', 'normal', 'fast', 'played'] as const;

export const CELL_SIZES = { least: 16, most: 60 };

const off = z.catch(z.boolean(), false);

/** A group that is missing, or is no object, reads as an empty one. */
function group<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniCatch<z.ZodMiniObject<Shape, z.core.$strip>> {
  const schema = z.object(shape);
  return z.catch(schema, () => schema.parse({}));
}

const legalRules: z.ZodMiniType<Rules> = z
  .object({
    ...rulesSchema.shape,
    touching: z.catch(z.boolean(), true),
    salvo: off,
    shootAgain: off,
    announce: z.catch(z.enum(ANNOUNCE_RULES), CLASSIC.announce),
  })
  .check(z.refine((rules) => checkRules(rules).ok));

const teamName = (fallback: string): z.ZodMiniType<string> =>
  z.pipe(
    z.catch(textSchema, ''),
    z.transform((text) => {
      const name = parseTeamName(text);
      return name.ok ? name.value : fallback;
    }),
  );

/** The settings, and the menu's last choices. */
export const preferencesSchema = group({
  theme: z.catch(z.enum(['system', 'light', 'dark']), 'system'),
  /** A language's tag, or `null` for the browser's language. */
  language: z.catch(z.nullable(z.string()), null),
  /** Whether columns take the language's own letters, if it has any. */
  ownColumns: z.catch(z.boolean(), true),
  sound: off,
  /** Tap to aim, tap again to fire. */
  aimFirst: off,
  pace: z.catch(z.enum(['instant', 'brisk', 'countdown']), 'brisk'),
  speed: z.catch(z.enum(SPEEDS), 'normal'),
  /** Whether a review or a drill gives chances and costs, and whether a review gives its sum. */
  showsNumbers: off,
  showsSum: off,
  mode: z.catch(z.enum(['solo', 'versus', 'hotseat']), 'solo'),
  level: z.catch(z.enum(LEVELS), 'captain'),
  rules: z.catch(legalRules, CLASSIC),
  /** The player's own rules, kept while a preset is chosen. */
  ownRules: z.catch(z.nullable(legalRules), null),
  /** Whether the rules had another shot after a hit, before salvo ruled that out. */
  shootAgainPaused: off,
  /** For the next match. */
  timeLimit: z.catch(z.nullable(z.literal(TIME_LIMITS)), null),
  reactionsMuted: off,
  minesweeper: group({
    noGuess: off,
    questionMarks: off,
    /** A tap flags, and a long press opens. It follows the game on screen, and is off in a new one. */
    flagMode: off,
    classicLook: off,
    /** The mouse buttons that chord. The middle one goes with `both`. */
    chording: z.catch(z.enum(['any', 'left', 'both']), 'any'),
    /** In pixels, or a word for how large the cells may grow in fitting the window. */
    cellSize: z.catch(
      z.union([
        z.enum(['small', 'medium', 'large']),
        z.int().check(z.gte(CELL_SIZES.least), z.lte(CELL_SIZES.most)),
      ]),
      'medium',
    ),
    /** Unchecked: it only fills the form. */
    custom: group({
      width: z.catch(z.number(), 30),
      height: z.catch(z.number(), 20),
      mines: z.catch(z.number(), 130),
    }),
  }),
  teamNames: z.pipe(
    z.pipe(
      z.catch(z.array(z.unknown()).check(z.maxLength(100)), []),
      z.transform(([first, second]): [unknown, unknown] => [first, second]),
    ),
    z.tuple([teamName(DEFAULT_TEAM_NAMES[0]), teamName(DEFAULT_TEAM_NAMES[1])]),
  ),
});

export type Preferences = z.infer<typeof preferencesSchema>;
export type MinesweeperPreferences = Preferences['minesweeper'];
export type Chording = MinesweeperPreferences['chording'];
export type LocalMode = Preferences['mode'];
export type Speed = Preferences['speed'];

export const readPreferences = (stored: unknown): Preferences => preferencesSchema.parse(stored);
