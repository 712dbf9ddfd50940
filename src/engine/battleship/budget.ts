// Limits work in steps and not in time, so that results repeat. A step is about a nanosecond.
export class Budget {
  spent = 0;

  constructor(readonly limit = Infinity) {}

  /** Charges the steps, and says whether they could be afforded. */
  spend(steps: number): boolean {
    this.spent += steps;
    return !this.isSpent;
  }

  get isSpent(): boolean {
    return this.spent > this.limit;
  }
}
