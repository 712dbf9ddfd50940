// The engine's answers, as plain data that can leave the worker.
import type { CellName } from '@/lib/coordinates';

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

export interface PricedOdds extends Odds {
  /** The mean number of shots that the Admiral would still need. */
  remaining: number;
  /** Row by row: what a shot there adds to that, or `null` where none can be fired. */
  costs: (number | null)[];
  /** Whether the prices come from a fit to other rules. */
  rough: boolean;
}
