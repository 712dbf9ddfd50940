import { Budget } from '../budget';
import type { Postings } from '../evidence/postings';
import type { Puzzle } from '../evidence/puzzle';
import { fewestBoxesFirst } from './branch';
import { Census } from './census';
import { coverHits } from './coverHits';

/** Spares a hopeless count from using up its whole budget before it fails. */
function looksAffordable(puzzle: Puzzle, postings: Postings, steps: number): boolean {
  const budget = new Budget(steps);
  const census = new Census(puzzle, budget);
  coverHits(puzzle, postings, budget, (fleet) =>
    budget.spend(census.forecast(fewestBoxesFirst(fleet), steps)),
  );
  return !budget.isSpent;
}

/** Counts every layout that solves the puzzle, or gives `null` if that takes more than so many steps. */
export function countLayouts(
  puzzle: Puzzle,
  postings: Postings,
  steps: number,
  meter: Budget,
): Census | null {
  if (steps < Infinity && !looksAffordable(puzzle, postings, steps)) return null;
  const budget = new Budget(steps);
  const census = new Census(puzzle, budget);
  coverHits(puzzle, postings, budget, (fleet) => census.add(fewestBoxesFirst(fleet)));
  meter.spend(Math.min(budget.spent, budget.limit));
  return budget.isSpent ? null : census;
}
