import { Budget } from '../../src/engine/battleship/budget';
import { estimateChances } from '../../src/engine/battleship/estimate/estimateChances';
import { drawChart } from '../../src/engine/battleship/evidence/drawChart';
import { postingsOf } from '../../src/engine/battleship/evidence/postings';
import { puzzleOf } from '../../src/engine/battleship/evidence/puzzle';
import { countLayouts } from '../../src/engine/battleship/exact/countLayouts';
import { sum } from '../../src/lib/lists';

/** A position's estimated and exact chances for the cells not hit, or `null` if counting takes more steps. */
export function estimateBesideExact(position, steps = Infinity) {
  const puzzle = puzzleOf(drawChart(position));
  const postings = postingsOf(puzzle);
  const census = countLayouts(puzzle, postings, steps, new Budget());
  if (!census || puzzle.squadrons.length === 0) return null;
  const estimate = estimateChances(puzzle, postings, new Budget());
  const cells = [...estimate.keys()].filter((cell) => !puzzle.chart.isHit[cell]);
  return {
    estimate: cells.map((cell) => estimate[cell]),
    exact: cells.map((cell) => sum(census.occupied.map((own) => own[cell])) / Number(census.layouts)),
  };
}
