import { sum } from './lists';

export interface Mean {
  mean: number;
  /** `null` for a single value. */
  standardError: number | null;
}

export function meanOf(values: readonly number[]): Mean {
  const count = values.length;
  const mean = sum(values) / count;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return { mean, standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null };
}

/** "43.91 ± 0.05" */
export const describeMean = ({ mean, standardError }: Mean, digits = 2): string =>
  mean.toFixed(digits) + (standardError === null ? '' : ` ± ${standardError.toFixed(digits)}`);
