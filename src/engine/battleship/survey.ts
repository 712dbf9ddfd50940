import { cellCount } from '../../lib/coordinates';
import { sum } from '../../lib/lists';
import { totalLives } from '../../rules/battleship/ships';
import type { Position, Rules } from '../../rules/battleship/types';
import { Budget } from './budget';
import { estimateChances } from './estimate/estimateChances';
import { gapOf } from './evidence/chart';
import { drawChart } from './evidence/drawChart';
import { postingsOf, type Postings } from './evidence/postings';
import { boxesIn, puzzleOf, type Puzzle } from './evidence/puzzle';
import { isStranded } from './exact/branch';
import type { Census } from './exact/census';
import { countLayouts } from './exact/countLayouts';

const EXACT_STEPS = 150e6;
const ALWAYS_EXACT = { ships: 5, side: 12 };
const STEPS_A_CELL = 300;
const STEPS_A_BOX = 60;

/** All that the engine works out about a position. */
export interface Survey {
  puzzle: Puzzle;
  postings: Postings;
  /** `null` where the chances are estimated. */
  census: Census | null;
  chances: Float64Array;
}

const exactStepsFor = ({ width, height, ships }: Rules): number =>
  ships.length <= ALWAYS_EXACT.ships && Math.max(width, height) <= ALWAYS_EXACT.side ? Infinity : EXACT_STEPS;

/** Contradictions that take no search to find. */
function isPlainlyImpossible({ chart, squadrons, hits }: Puzzle, { startingAt }: Postings): boolean {
  const { width, height, ships } = chart.rules;
  const gap = gapOf(chart.rules);
  const misses = chart.waters.shotSteps.length - chart.hits.length;
  const isCoverable = new Uint8Array(width * height);
  for (const postings of startingAt.values()) {
    for (const posting of postings) for (const hit of posting.hits) isCoverable[hit] = 1;
  }
  return (
    squadrons.some(isStranded) ||
    hits.some((hit) => !isCoverable[hit]) ||
    chart.hits.length > totalLives(ships) ||
    totalLives(ships) + misses > width * height ||
    sum(ships.map(({ size }) => (size + gap) * (1 + gap))) > (width + gap) * (height + gap)
  );
}

function exactChances({ occupied, layouts }: Census, cells: number): Float64Array {
  const chances = new Float64Array(cells);
  const total = Number(layouts);
  for (const own of occupied) for (let cell = 0; cell < cells; cell++) chances[cell] += own[cell];
  // Beyond what a double holds exactly, a certain cell's sum may be off by a rounding or two.
  const certain = Number.isSafeInteger(total) ? total : total * (1 - 1e-13);
  for (let cell = 0; cell < cells; cell++)
    chances[cell] = chances[cell] >= certain ? 1 : chances[cell] / total;
  return chances;
}

/** The survey without its chances, or `null` where the evidence is shown to be contradictory. */
export function takeCensus(position: Position, meter = new Budget()): Omit<Survey, 'chances'> | null {
  const puzzle = puzzleOf(drawChart(position));
  const postings = postingsOf(puzzle);
  meter.spend(cellCount(position.rules) * STEPS_A_CELL + boxesIn(puzzle.squadrons) * STEPS_A_BOX);
  if (isPlainlyImpossible(puzzle, postings)) return null;
  const census = countLayouts(puzzle, postings, exactStepsFor(position.rules), meter);
  return census?.layouts === 0n ? null : { puzzle, postings, census };
}

/** The meter is charged with the work done. */
export function surveyOf(position: Position, meter = new Budget()): Survey | null {
  const counted = takeCensus(position, meter);
  if (!counted) return null;
  const { puzzle, postings, census } = counted;
  const chances = census
    ? exactChances(census, cellCount(position.rules))
    : estimateChances(puzzle, postings, meter);
  for (const hit of puzzle.chart.hits) chances[hit] = 1;
  return { puzzle, postings, census, chances };
}
