// The engine's answers, as plain data that can leave the worker.
import type { CellName } from '../../lib/coordinates';

export interface Odds {
  /** Whether every layout was counted. If not, the chances are estimates. */
  exact: boolean;
  /** How many layouts agree with the evidence, in decimal, where they were counted. Every ship is told apart. */
  layouts?: string;
  /** Each cell's chance of holding a ship, row by row. It is 0 or 1 only where that is certain. */
  chances: number[];
}

export interface Advice {
  odds: Odds;
  /** The Admiral's shot. */
  cell: CellName;
  /** Its whole volley, which starts with that shot. */
  cells: CellName[];
}

/** From best to worst. */
export const GRADES = ['best', 'good', 'weak', 'poor', 'wasted'] as const;
export type Grade = (typeof GRADES)[number];

/** One shot, judged on what was known before its move. */
export interface ShotReview {
  cell: CellName;
  chance: number;
  /** The likeliest cell, leaving out the other shots of the same volley. */
  likeliest: CellName;
  likeliestChance: number;
  /** Where the likeliest was a certain hit, which can wait: the cell that the shot is judged against. */
  rival?: { cell: CellName; chance: number };
  grade: Grade;
  /** From 0 to 1. A game's accuracy is the mean of these. */
  accuracy: number;
  /** How it turned out, which counts towards luck and nothing else. */
  hit: boolean;
  exact: boolean;
}
