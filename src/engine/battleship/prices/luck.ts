// A shot's luck in shots, as control variates: each term is "what happened, less its chance", times something
// known beforehand. So its mean is zero against random fleets whatever the shooter does, and adding it to a game's
// length leaves under half of the noise. The ledger's luck would not do: it carries the errors of the fitted costs.
import type { Cell } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import type { Terms } from './terms';

/** By term, near what the fit finds. Any fixed weights would leave a mean as it is. */
export const LUCK_WEIGHTS = [-0.65, -0.2, 1.25, 0.45, 0.4];

/** For a shot that found a ship of this size, or of 0 for a miss. */
export function luckTermsOf(
  { analysis, outlook: { worth, hidden }, besideHit }: Terms,
  cell: Cell,
  sizeHit: number,
  byGroup: readonly number[] | undefined,
): number[] {
  const chance = analysis.chances[cell];
  if (chance === 0 || chance === 1) return LUCK_WEIGHTS.map(() => 0);
  const surprise = Number(sizeHit > 0) - chance;
  const { groups } = analysis.constraints;
  const worthOf = (size: number): number =>
    Math.max(
      0,
      ...groups.map(({ id, length }) => (length === size && hidden[id] ? worth[id] / hidden[id] : 0)),
    );
  const saved = byGroup
    ? worthOf(sizeHit) - sum(groups.map(({ id, length }) => byGroup[id] * worthOf(length)))
    : 0;
  const isBeside = besideHit.has(cell);
  return [
    isBeside ? 0 : surprise,
    isBeside ? surprise : 0,
    surprise * Math.log((1 - chance) / chance),
    isBeside ? 0 : saved / Math.max(0.5, 1 - chance),
    isBeside ? saved : 0,
  ];
}

export const luckFrom = (terms: readonly number[]): number =>
  sum(terms.map((value, term) => value * LUCK_WEIGHTS[term]));
