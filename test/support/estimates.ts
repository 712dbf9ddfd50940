import { Budget } from '@/engine/battleship/budget';
import { estimateChances } from '@/engine/battleship/estimate/estimateChances';
import { assignmentsOf, constraintsOf } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { countLayouts } from '@/engine/battleship/exact/countLayouts';
import { sum } from '@/lib/lists';

/** A position's estimated and exact chances for the cells not hit, or `null` if counting takes more steps. */
export function estimateBesideExact(position, steps = Infinity) {
  const constraints = constraintsOf(evidenceOf(position));
  const assignments = assignmentsOf(constraints);
  const counter = countLayouts(constraints, assignments, steps, new Budget());
  if (!counter || constraints.groups.length === 0) return null;
  const estimate = estimateChances(constraints, assignments, new Budget());
  const cells = [...estimate.keys()].filter((cell) => !constraints.evidence.isHit[cell]);
  return {
    estimate: cells.map((cell) => estimate[cell]),
    exact: cells.map((cell) => sum(counter.occupied.map((own) => own[cell])) / Number(counter.layouts)),
  };
}
