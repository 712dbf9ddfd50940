// What a review says about a game, as plain data. The engine fills it in, and words/review words it.
import type { CellName } from '@/lib/coordinates';
import type { HabitName } from './habits';
import type { Level } from './players';
import type { HiderKind, Placement, Ship } from './types';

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

/** A habit that the shooter had good grounds to expect. */
export interface Read {
  habit: HabitName;
  /** The grounds: how `people` or the `admiral` hide on the whole, this hider's `past` fleets, or this `game`'s shots. */
  source: 'people' | 'admiral' | 'past' | 'game';
}

export type Cause =
  /** No gap through the cell is as long as the shortest ship afloat. `fits` are that ship's. */
  | { code: 'no-room'; ship: Ship; isLast: boolean }
  /** Ships may not touch, and one there would touch the ship at `marks`. */
  | { code: 'would-touch' }
  /** There is a gap, but no layout uses it. The last ship cannot reach it from the hits at `marks`. */
  | { code: 'ruled-out'; lastShip: Ship | null }
  /** The better shot is beside `hit`. This one `skips` along that ship's line, or else leaves it when that costs. */
  | { code: 'left-hit'; hit: CellName; skips: boolean }
  /** `marks` are a line of hits. The better shot is at an end of it, and this one is at its side. */
  | { code: 'off-line' }
  /** `marks` are a line of hits, and the better shot is at its other end. */
  | { code: 'wrong-end'; ways: Ways }
  /** Both are beside `hit`, and more ships fit over it and the better cell. */
  | { code: 'wrong-side'; hit: CellName; ways: Ways }
  /** The edge keeps ships off the cell, and the better one is further from it. `fits` are those that do reach it. */
  | { code: 'edge'; place: 'corner' | 'edge' | 'near-edge'; ways: Ways }
  /** The same for the misses, or the sunk ships and the water around them, at `marks`, nearest first. */
  | { code: 'near-miss' | 'near-wreck'; ways: Ways }
  /** Fewer ships fit, because of all at `marks` together. */
  | { code: 'cramped'; ways: Ways }
  /** `marks` are a pattern that is sure to find this ship, and is shorter than any through the shot. */
  | { code: 'off-pattern'; ship: Ship }
  /** The volley's shots at `marks` would find the `fits` over this cell, and fewer of those over the better one. */
  | { code: 'same-ships' }
  /** The shot would do against a random fleet, but the habit makes the better cell likelier. */
  | ({ code: 'habit' } & Read)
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
export interface ShotsAhead {
  /** The mean number of shots still needed. */
  remaining: number;
  /** Their standard deviation. */
  spread: number;
}

/** What was known of the hider. */
export interface Against {
  against: HiderKind;
  /** Its earlier fleets that the belief rests on. */
  fleetsSeen: number;
}

export type Forecast = ShotsAhead & Against;

/** One shot, judged on what was known before its move. The forecast is from before the move too. */
export interface Judgement extends ShotsAhead {
  cell: CellName;
  chance: number;
  /** The likeliest cell, leaving out the other shots of the same volley. */
  likeliest: CellName;
  likeliestChance: number;
  /** Where the likeliest was a certain hit, which can wait: the likeliest of the rest. */
  rival?: { cell: CellName; chance: number };
  /** The star: the Admiral's choice or, for a mistake, a good shot with the same aim. `null` for a best shot. */
  better: { cell: CellName; chance: number } | null;
  /** In shots, from 0 to 1. A volley's cost is the sum of its shots'. */
  cost: number;
  grade: Grade;
  /** One minus the cost. */
  accuracy: number;
  /** Given for every mistake, and for nothing else. */
  reason: Reason | null;
  /** For a shot that is good because of a habit, and would be clearly worse against a random fleet. */
  read?: Read;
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

export interface ReportCard extends Against {
  shots: number;
  /** `null` while the game goes on. */
  won: boolean | null;
  ledger: LedgerTerms;
  /** Whether the prices come from a fit to other rules. */
  rough: boolean;
  /** `null` under such rules, or where too little of the game was played to tell. */
  shotLike: {
    level: Level;
    /** The cost, scaled up to a whole game, and each level's mean to set it against. */
    shotsLost: number;
    levels: Record<Level, number>;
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
  /** The hider's earlier fleets that the Admiral knew. */
  fleetsSeen: number;
  /** Where those gave this one away: how many of its ships lay just where one had before. */
  foreseen: { repeats: number } | null;
  /** The share of random fleets that it outlasts, with bounds of one standard error. `null` under rough rules. */
  rank: { share: number; least: number; most: number } | null;
  /** The ship found soonest, the mean shot that found it, and whether the games tell it from the next. */
  weakest: { ship: Ship; foundAt: number; isClear: boolean };
}
