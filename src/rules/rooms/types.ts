import { CLASSIC, fleetOfSizes } from '@/rules/battleship/presets';
import type { Rules } from '@/rules/battleship/types';

export const MAX_PLAYERS = 200;
export const MAX_ROUNDS = 200;
export const MAX_ROOM_SIDE = 26;

/** A room goes, with all its games, once it has been idle for this long. */
export const ROOM_LIFE_DAYS = 30;

/** The time for one round of a race. */
export const RACE_SECONDS = { least: 10, usual: 300, most: 86_400 };

/** For a lesson: a hunt takes a minute or two. */
export const SMALL_BOARD: Rules = { ...CLASSIC, width: 6, height: 6, ships: fleetOfSizes([3, 2, 2]) };

export const FORMATS = ['round-robin', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

export type Contest = { kind: 'race'; seconds: number } | { kind: 'tournament'; format: Format };

export const isKnockout = (contest: Contest): boolean =>
  contest.kind === 'tournament' && contest.format === 'knockout';

/** The first three are a game's. `waiting` is for the next round, and `out` is of a knockout. */
export const STATUSES = ['playing', 'won', 'lost', 'waiting', 'bye', 'out', 'left'] as const;
export type Status = (typeof STATUSES)[number];

/** How a round ended for one player. */
export interface Outcome {
  id: number;
  status: Status;
  /** In a duel. */
  enemy: number | null;
  /** Of a race that they finished. Lower is better. */
  score: number | null;
  /** How long they played for. */
  milliseconds: number;
}

/** Each round that is over, with an outcome for everyone who was in it. */
export type History = readonly (readonly Outcome[])[];
