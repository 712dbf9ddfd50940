import type { CellName, Size } from '@/lib/coordinates';

export interface Ship {
  /** Unique within its fleet. */
  name: string;
  size: number;
}

/** `outline`: a sinking gives the ship and its cells. `name`: only the ship. `hits`: every hit gives the ship. */
export const ANNOUNCE_RULES = ['outline', 'name', 'hits'] as const;
export type Announce = (typeof ANNOUNCE_RULES)[number];

export interface Options {
  /** Whether ships may lie side by side or corner to corner. */
  touching: boolean;
  salvo: boolean;
  /** A hit earns another shot. Never together with salvo. */
  shootAgain: boolean;
  announce: Announce;
}

export interface Rules extends Size, Options {
  ships: readonly Ship[];
}

/** Whatever must deal with all the rules has one of these types, so that the compiler points to it for a new rule. */
export type EveryRule<T = unknown> = Record<keyof Rules, T>;
export type EveryOption<T = unknown> = Record<keyof Options, T>;

export type Direction = 'h' | 'v';

/** A ship's top-left cell, and the way that it runs from there. */
export interface Placement {
  at: CellName;
  direction: Direction;
}

/** A placement for each ship, in the order of `Rules.ships`. */
export type Layout = readonly Placement[];

/** A layout in the making: `null` is a ship still in port. */
export type Draft = readonly (Placement | null)[];

/** In a solo game seat 0 fires and seat 1 hides. */
export type Seat = 0 | 1;
export type PerSeat<T> = [T, T];

export const OUTCOMES = ['miss', 'hit', 'sunk'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a shooter is told about one shot, and no more. */
export interface Report {
  cell: CellName;
  outcome: Outcome;
  /** An index into `Rules.ships`, where the announce rule names the ship. */
  ship?: number;
  /** Where the sunk ship lay, under `announce: outline`. */
  wreck?: Placement;
}

/** One turn at the guns: a single shot, or a whole volley. */
export interface Move {
  seat: Seat;
  cells: readonly CellName[];
  /** Milliseconds since 1970. */
  time: number;
}

export interface Shot extends Report {
  seat: Seat;
  /** The number of its move, from 1. The shots of a volley share it. */
  turn: number;
  time: number;
}

export interface Game {
  rules: Rules;
  solo: boolean;
  firstSeat: Seat;
  /** `null` where a seat has no fleet yet, or where the holder of this value may not know it. */
  layouts: PerSeat<Layout | null>;
  /** Whether every fleet is placed, so that firing can start. */
  deployed: boolean;
  shots: readonly Shot[];
  resigned: Seat | null;
}

/** A finished game against one hider: the fleet that it showed, and the shots fired at that fleet, in order. */
export interface PastGame {
  fleet: Layout;
  hunt: readonly CellName[];
}

export const HIDER_KINDS = ['random', 'person', 'admiral'] as const;
export type HiderKind = (typeof HIDER_KINDS)[number];

/** Who hid a fleet, as far as its hunter knows. */
export interface Hider {
  kind: HiderKind;
  /** Oldest first, and all with the same board, ships and rule on touching as this game. */
  past: readonly PastGame[];
}

/** Games before these tell little that the later ones do not. */
export const MAX_PAST_GAMES = 20;

/** All that one shooter has been told, in order. It has no room for this game's hidden fleet. */
export interface Position {
  rules: Rules;
  reports: readonly Report[];
  /** Without one, the fleet is taken as random. */
  hider?: Hider;
  /** By cell. A layout's chance is multiplied by the weights of its ships' cells. */
  weights?: readonly number[];
}
