// What a review says about each opening, as plain data. The engine fills it in.
import type { CellName } from '@/lib/coordinates';

export const VERDICTS = ['certain', 'forced', 'worse', 'needless'] as const;
export type OpeningVerdict = (typeof VERDICTS)[number];

/** A guess within this of the safest is as good: no player works odds out more finely. */
export const AS_SAFE = 0.005;

export interface ReviewedOpening {
  /** The number of its move, from 1. */
  step: number;
  cell: CellName;
  chord: boolean;
  verdict: OpeningVerdict;
  /** The chance that it would hit a mine. */
  risk: number;
  exact: boolean;
  /** What was on offer, for a mistake. */
  better: { cell: CellName; risk: number; proof: CellName[] } | null;
  fatal: boolean;
}

export const isBadGuess = ({ verdict }: ReviewedOpening): boolean =>
  verdict === 'worse' || verdict === 'needless';

/** The chance of coming through every one of these openings. */
export const survivalOf = (openings: readonly ReviewedOpening[]): number =>
  openings.reduce((chance, { risk }) => chance * (1 - risk), 1);

/** The share of openings that were certain or forced. */
export const accuracyOf = (openings: readonly ReviewedOpening[]): number =>
  1 - openings.filter(isBadGuess).length / Math.max(1, openings.length);
