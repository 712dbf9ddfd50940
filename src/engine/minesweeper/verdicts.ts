// The verdicts on an opening, and their words. The page imports this without the solver.
import type { CellName } from '@/lib/coordinates';
import { counted, listed, percent } from '@/lib/words';

export const VERDICTS = ['certain', 'forced', 'worse', 'needless'] as const;
export type OpeningVerdict = (typeof VERDICTS)[number];

export const VERDICT_NAMES: Record<OpeningVerdict, string> = {
  certain: 'Certain',
  forced: 'Forced guess',
  worse: 'Worse guess',
  needless: 'Needless guess',
};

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

const MOST_NAMED = 3;

/** Why a cell is safe: "by the numbers at B2 and C2". */
export function reasonOf(proof: readonly CellName[]): string {
  if (proof.length === 0) return 'by the whole board and its count of mines';
  if (proof.length > MOST_NAMED) return `by ${proof.length} numbers together`;
  return `by the ${proof.length > 1 ? 'numbers' : 'number'} at ${listed(proof)}`;
}

/** "The risk at C2 was 33%. G2 was safe, by the numbers at F1 and G1." */
export function describeOpening({ cell, chord, risk, exact, better }: ReviewedOpening): string {
  const subject = chord ? `The chord on ${cell}` : cell;
  if (risk === 0) return `${subject} was certainly safe.`;
  const needsDecimal = better && percent(better.risk) === percent(risk);
  const inWords = (chance: number): string =>
    (exact ? '' : 'an estimated ') + (needsDecimal ? `${(100 * chance).toFixed(1)}%` : percent(chance));
  const chosen =
    risk === 1
      ? `${subject} was sure to hit a mine.`
      : `The risk ${chord ? 'of the chord on' : 'at'} ${cell} was ${inWords(risk)}.`;
  if (!better) return `${chosen} No cell was safe, and no guess was better.`;
  if (better.risk === 0) return `${chosen} ${better.cell} was safe, ${reasonOf(better.proof)}.`;
  return `${chosen} No cell was safe, but the risk at ${better.cell} was only ${inWords(better.risk)}.`;
}

const FAULTS: Record<OpeningVerdict, string> = {
  certain: 'The numbers contradict that mine.',
  forced: 'Not your fault: you had to guess.',
  worse: 'Partly your fault: you had to guess, but a safer guess was on offer.',
  needless: 'Your fault: there was no need to guess.',
};

/** The answer to "was that my fault?", or after a win to "was that luck?". */
export function conclusionOf(openings: readonly ReviewedOpening[]): string {
  const last = openings.at(-1);
  if (last?.fatal) return FAULTS[last.verdict];
  const guesses = openings.filter((opening) => opening.risk > 0).length;
  if (guesses === 0) return 'No luck needed: every opening was certain.';
  return `You survived ${counted(guesses, 'guess', 'guesses')}. The chance of that was ${percent(survivalOf(openings))}.`;
}

/** The chance of coming through every one of these openings. */
const survivalOf = (openings: readonly ReviewedOpening[]): number =>
  openings.reduce((chance, { risk }) => chance * (1 - risk), 1);

/** The share of openings that were certain or forced. */
export const accuracyOf = (openings: readonly ReviewedOpening[]): number =>
  1 - openings.filter(isBadGuess).length / Math.max(1, openings.length);
