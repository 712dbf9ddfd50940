/** A chance in words, such as "12%" or "0.4%". It says 0% or 100% only for a certainty. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance > 0.99) return '>99%';
  if (chance < 0.0001) return '<0.01%';
  // On a large board every chance is small, and the first digit is what tells them apart.
  return `${chance < 0.01 ? Number((100 * chance).toPrecision(1)) : Math.round(100 * chance)}%`;
}
