// What a review says about a game, as plain data. The engine fills it in, and words/review words it.
import type { CellName } from '@/lib/coordinates';
import type { Level } from './players';
import type { Placement, Ship } from './types';

/** The opponents that a player's choices are set against. One joins only once its play has been measured. */
export const MEASURED_LEVELS = ['cadet', 'captain', 'admiral'] as const satisfies Level[];
export type MeasuredLevel = (typeof MEASURED_LEVELS)[number];

/** From best to worst. */
export const GRADES = ['best', 'good', 'weak', 'poor', 'wasted'] as const;
export type Grade = (typeof GRADES)[number];

export const isMistake = (grade: Grade): boolean => GRADES.indexOf(grade) >= GRADES.indexOf('weak');

/** A place where a ship of this size could lie. */
export interface Fit extends Placement {
  size: number;
}

/** How many ways the ships afloat, each taken by itself, fit over the cell fired at and over the better one. */
export interface Ways {
  here: number;
  better: number;
}

export type Cause =
  /** No gap through the cell is as long as the shortest ship afloat. `fits` are that ship's. */
  | { code: 'no-room'; ship: Ship; isLast: boolean }
  /** Ships may not touch, and one there would touch the ship at `marks`. */
  | { code: 'would-touch' }
  /** There is a gap, but a ship in it would leave the hits at `marks` uncovered, or another ship no room. */
  | { code: 'ruled-out'; lastShip: Ship | null }
  /** The shot is beside no open hit, and the better one is beside `hit`. */
  | { code: 'left-hit'; hit: CellName }
  /** `marks` are a line of hits. The better shot is at an end of it, and this one extends no line. */
  | { code: 'off-line' }
  /** `marks` are a line of hits, and the better shot is at its other end. */
  | { code: 'wrong-end'; ways: Ways }
  /** Both are beside open hits, and more ships fit over a hit and the better cell. */
  | { code: 'wrong-side'; hit: CellName; ways: Ways }
  /** The board's edge is the main thing that keeps ships off the cell. `fits` are those that do reach it. */
  | { code: 'edge'; place: 'corner' | 'edge' | 'near-edge'; ways: Ways }
  /** The same for the misses, or the sunk ships and the water around them, at `marks`, nearest first. */
  | { code: 'near-miss' | 'near-wreck'; ways: Ways }
  /** `marks` are the cells of the shortest patterns that are sure to find this ship. */
  | { code: 'off-pattern'; ship: Ship }
  /** The volley's shots at `marks` would find the `fits` over this cell, and fewer of those over the better one. */
  | { code: 'same-ships' }
  /** Nothing more specific is true: the better cell was likelier, or else left an easier search. */
  | { code: 'less-likely' | 'slower' };

export type ReasonCode = Cause['code'];

/** Why a shot was a mistake, with what a board needs to show it. A long list keeps those nearest the shot. */
export type Reason = Cause & {
  marks: CellName[];
  /** Over the better cell, unless the cause says otherwise. */
  fits: Fit[];
};

/** What lies ahead of a shooter who plays like the Admiral. */
export interface Forecast {
  /** The mean number of shots still needed. */
  remaining: number;
  /** Their standard deviation. */
  spread: number;
}

/** One shot, judged on what was known before its move. The forecast is from before the move too. */
export interface Judgement extends Forecast {
  cell: CellName;
  chance: number;
  /** The likeliest cell, leaving out the other shots of the same volley. */
  likeliest: CellName;
  likeliestChance: number;
  /** Where the likeliest was a certain hit, which can wait: the likeliest of the rest. */
  rival?: { cell: CellName; chance: number };
  /** What the Admiral would have fired at instead. `null` for a best shot. */
  better: { cell: CellName; chance: number } | null;
  /** In shots, from 0 to 1. A volley's cost is the sum of its shots'. */
  cost: number;
  grade: Grade;
  /** One minus the cost. */
  accuracy: number;
  /** Given for every mistake, and for nothing else. */
  reason: Reason | null;
  /** Whether the chances were counted, and not estimated. */
  exact: boolean;
}

export interface ShotReview extends Judgement {
  /** How it turned out, which counts towards luck and nothing else. */
  hit: boolean;
}

/** All of one side's shots, and the forecast after the last. */
export interface SideReview {
  shots: readonly ShotReview[];
  end: Forecast;
}

/** In shots: `shots + left = expected + cost − luck`. */
export interface LedgerTerms {
  expected: number;
  cost: number;
  luck: number;
  left: number;
}

export interface Moment {
  /** Its place among the side's shots, from 0. */
  index: number;
  shot: ShotReview;
  /** The graph's value just before its move, and just after. */
  before: number;
  after: number;
}

export interface ReportCard {
  shots: number;
  /** `null` while the game goes on. */
  won: boolean | null;
  ledger: LedgerTerms;
  /** Whether the prices come from a fit to other rules. */
  rough: boolean;
  /** `null` under such rules, or where too little of the game was played to tell. */
  shotLike: {
    level: MeasuredLevel;
    /** The cost, scaled up to a whole game, and each level's mean to set it against. */
    shotsLost: number;
    levels: Record<MeasuredLevel, number>;
  } | null;
  /** The three costliest mistakes, or as many as there were, costliest first. */
  moments: Moment[];
  graph: {
    /** In a duel the chance of winning, and in solo the score that the side was heading for. */
    kind: 'win-chance' | 'score';
    /** After each number of the side's shots, from none to all, and once the enemy has replied. */
    values: number[];
    /** By shot: just after its move, before any reply. In a duel this is the shot's `winChance`. */
    afterShot: number[];
  };
}

/** How a fleet fared in simulated games against the Admiral. */
export interface FleetReview {
  games: number;
  /** The mean shots that it lasted. The error is `null` after a single game. */
  shots: number;
  standardError: number | null;
  /** The share of random fleets that it outlasts, with bounds of one standard error. `null` under rough rules. */
  rank: { share: number; least: number; most: number } | null;
  /** The ship found soonest, the mean shot that found it, and whether the games tell it from the next. */
  weakest: { ship: Ship; foundAt: number; isClear: boolean };
}
