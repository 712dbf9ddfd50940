import { fail, ok, type Result } from '@/lib/result';
import { CAMPAIGN, type StageId } from './campaign';
import type { HabitName, PlaceHabit } from './habits';
import type { Seat } from './types';

export interface Opponent {
  /** A random fleet needs no engine, so a game against one starts at once. */
  hides: 'atRandom' | 'withCare' | HabitName;
  hunts: 'atRandom' | 'byPattern' | 'byOdds';
  /** It searches as if the other side had this habit. */
  looksFirst?: PlaceHabit;
  /** The share of its turns in which it takes no notice of its hits. */
  dozes?: number;
}

/** The opponents that play under any rules, from the easiest. */
export const LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

export const isLevel = (id: string): id is Level => LEVELS.includes(id as Level);

export type OpponentId = Level | StageId;

/** Such an opponent has only one set of rules, so its name says what they are. */
export const isOnlyInCampaign = (id?: OpponentId | null): boolean => Boolean(id && !isLevel(id));

/** Everyone whom the computer plays. The engine has each way to hide and to hunt, and `level.ID` is the name. */
export const OPPONENTS: Record<OpponentId, Opponent> = {
  cadet: { hides: 'atRandom', hunts: 'atRandom' },
  captain: { hides: 'atRandom', hunts: 'byPattern' },
  ...CAMPAIGN,
};

export const OPPONENT_IDS = Object.keys(OPPONENTS) as OpponentId[];

/** `versus` is against the computer, `hotseat` two people on one device, `online` two devices. */
export const MODES = ['solo', 'versus', 'hotseat', 'online'] as const;
export type Mode = (typeof MODES)[number];

export interface Player {
  name: string;
  /** Set where the computer plays this seat. */
  level?: OpponentId;
}

export const SEATS = [0, 1] as const;

export const enemyOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** Ids, though they look like English: records, links and the API hold them, and `teamName` words them. */
export const DEFAULT_TEAM_NAMES = ['Blue Team', 'Red Team'] as const;

/** A record's seat must have a name. The computer's is never shown: `teamName` words its level. */
export const computerPlayer = (level: OpponentId): Player => ({
  name: level[0].toUpperCase() + level.slice(1),
  level,
});

export const MAX_NAME_LENGTH = 30;

/** One character can carry any number of accents; this stops a name from being a payload. */
const MAX_NAME_CODE_UNITS = 500;

const characterCount = (text: string): number =>
  'Segmenter' in Intl ? [...new Intl.Segmenter().segment(text)].length : [...text].length;

/** Counting characters is slow, and every record that is read has names. Few are long enough to need it. */
const isTooLong = (name: string): boolean =>
  name.length > MAX_NAME_CODE_UNITS ||
  (name.length > MAX_NAME_LENGTH && characterCount(name) > MAX_NAME_LENGTH);

const { compare } = new Intl.Collator('en', { sensitivity: 'accent' });

export const isSameName = (a: string, b: string): boolean => compare(a, b) === 0;

/** `taken` is the other team's name. */
export function parseTeamName(text: string, taken?: string): Result<string> {
  const name = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name === '' || isTooLong(name)) {
    return fail({ code: 'bad-name', why: 'length', most: MAX_NAME_LENGTH });
  }
  return taken !== undefined && isSameName(name, taken) ? fail({ code: 'bad-name', why: 'taken' }) : ok(name);
}

/** The wanted name, or a usual one if the other team has it. */
export const nameBeside = (taken: string, wanted: string): string =>
  [wanted, DEFAULT_TEAM_NAMES[1]].find((name) => !isSameName(name, taken)) ?? DEFAULT_TEAM_NAMES[0];
