// Linear equations built up an observation at a time.
import { range } from '@/lib/lists';

/** Sums of products, and the weights that make each instrument's residual zero. */
export class Equations {
  constructor(size) {
    this.rows = range(size).map(() => new Float64Array(size + 1));
  }

  /** Asks that `values · weights = target`. With the values as their own instruments, this is least squares. */
  add(values, target, weight = 1, instruments = values) {
    this.rows.forEach((row, index) => {
      const scale = weight * instruments[index];
      if (scale === 0) return;
      for (let column = 0; column < values.length; column++) row[column] += scale * values[column];
      row[values.length] += scale * target;
    });
  }

  /** By Gauss–Jordan elimination. */
  solve() {
    const rows = this.rows.map((row) => row.slice());
    for (let column = 0; column < rows.length; column++) {
      rows.push(...rows.splice(column).sort((a, b) => Math.abs(b[column]) - Math.abs(a[column])));
      const pivot = rows[column];
      for (const row of rows.filter((other) => other !== pivot)) {
        const factor = row[column] / pivot[column];
        pivot.forEach((value, index) => (row[index] -= factor * value));
      }
    }
    return rows.map((row, index) => row.at(-1) / row[index]);
  }
}
