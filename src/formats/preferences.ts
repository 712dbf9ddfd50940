import { checkRules } from '../rules/battleship/checkRules';
import { DEFAULT_TEAM_NAMES, LEVELS, parseTeamName, type Level } from '../rules/battleship/players';
import { CLASSIC } from '../rules/battleship/presets';
import { ANNOUNCE_RULES, type PerSeat, type Rules } from '../rules/battleship/types';

const LOCAL_MODES = ['solo', 'versus', 'hotseat'] as const;
export type LocalMode = (typeof LOCAL_MODES)[number];

const THEMES = ['system', 'light', 'dark'] as const;
const PACES = ['instant', 'brisk', 'countdown'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'played'] as const;
export type Speed = (typeof SPEEDS)[number];

const CELL_SIZES = ['small', 'medium', 'large'] as const;

export interface MinesweeperPreferences {
  noGuess: boolean;
  questionMarks: boolean;
  /** A tap flags, and a long press opens. */
  flagMode: boolean;
  cellSize: (typeof CELL_SIZES)[number];
  /** Unchecked: it only fills the form. */
  custom: Record<'width' | 'height' | 'mines', number>;
}

/** The settings, and the menu's last choices. */
export interface Preferences {
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** Tap to aim, tap again to fire. */
  aimFirst: boolean;
  pace: (typeof PACES)[number];
  speed: Speed;
  mode: LocalMode;
  level: Level;
  rules: Rules;
  teamNames: PerSeat<string>;
  minesweeper: MinesweeperPreferences;
}

const fieldsOf = (value: unknown): Record<string, unknown> => ({ ...(value as object) });

const oneOf = <T>(allowed: readonly T[], value: unknown, fallback: T): T =>
  allowed.find((option) => option === value) ?? fallback;

function readRules(stored: unknown): Rules {
  const { width, height, ships, touching, salvo, shootAgain, announce } = fieldsOf(stored);
  const rules = checkRules({
    width: typeof width === 'number' ? width : 0,
    height: typeof height === 'number' ? height : 0,
    ships: (Array.isArray(ships) ? ships : []).map(fieldsOf).map(({ name, size }) => ({
      name: typeof name === 'string' ? name : '',
      size: typeof size === 'number' ? size : 0,
    })),
    touching: touching !== false,
    salvo: salvo === true,
    shootAgain: shootAgain === true,
    announce: oneOf(ANNOUNCE_RULES, announce, CLASSIC.announce),
  });
  return rules.ok ? rules.value : CLASSIC;
}

function readTeamName(stored: unknown, fallback: string): string {
  const name = parseTeamName(typeof stored === 'string' ? stored : '');
  return name.ok ? name.value : fallback;
}

function readMinesweeper(stored: unknown): MinesweeperPreferences {
  const { noGuess, questionMarks, flagMode, cellSize, custom } = fieldsOf(stored);
  const size = (key: string, fallback: number): number => {
    const value = fieldsOf(custom)[key];
    return typeof value === 'number' ? value : fallback;
  };
  return {
    noGuess: noGuess === true,
    questionMarks: questionMarks === true,
    flagMode: flagMode === true,
    cellSize: oneOf(CELL_SIZES, cellSize, 'medium'),
    custom: { width: size('width', 30), height: size('height', 20), mines: size('mines', 130) },
  };
}

/** Each value that is missing or unusable falls back by itself, so one bad value costs no others. */
export function readPreferences(stored: unknown): Preferences {
  const fields = fieldsOf(stored);
  const names = fieldsOf(fields.teamNames);
  return {
    theme: oneOf(THEMES, fields.theme, 'system'),
    sound: fields.sound === true,
    aimFirst: fields.aimFirst === true,
    pace: oneOf(PACES, fields.pace, 'brisk'),
    speed: oneOf(SPEEDS, fields.speed, 'normal'),
    mode: oneOf(LOCAL_MODES, fields.mode, 'solo'),
    level: oneOf(LEVELS, fields.level, 'captain'),
    rules: readRules(fields.rules),
    minesweeper: readMinesweeper(fields.minesweeper),
    teamNames: [readTeamName(names[0], DEFAULT_TEAM_NAMES[0]), readTeamName(names[1], DEFAULT_TEAM_NAMES[1])],
  };
}
