import { clamp } from '../../../lib/lists';
import { createRandom } from '../../../lib/random';
import { Budget } from '../budget';
import { addUnder, cellsOf } from '../evidence/box';
import type { Postings } from '../evidence/postings';
import { shipsIn, type Puzzle } from '../evidence/puzzle';
import { scatter } from '../evidence/scatter';
import { findLayout } from './findLayout';
import { Walk, type Visits } from './walk';

const SEARCH_STEPS = 150e6;
const WALK_STEPS_A_SHIP = 10e6;
const WALK_STEPS_A_HIT = 70e6;
const MAX_WALK_STEPS = 400e6;
const WARM_UP_SHARE = 0.05;

/** Below this chance in every cell, ships that cover no hit are too far apart to affect each other much. */
const SPARSE = 0.1;
/** The same, where they must also keep clear of ships that cover hits. */
const SPARSE_AMONG_HITS = 0.02;
/** A ship that may not touch keeps others off about three times its own area. */
const BERTH_WHEN_APART = 3;
/** With no layout to walk from, each hit that a box covers makes it this much likelier. */
const PULL_OF_A_HIT = 50;
/** How near to 0 and 1 an estimate may come. */
const DOUBT = 1e-6;

function walkAmongLayouts(puzzle: Puzzle, postings: Postings, steps: number, meter: Budget): Visits | null {
  const random = createRandom(puzzle.chart.waters.shotSteps.length);
  const search = new Budget(SEARCH_STEPS);
  const start = findLayout(puzzle, postings, random, search);
  meter.spend(search.spent);
  if (!start) return null;
  const walk = new Walk(puzzle, postings, start, random);
  walk.run(new Budget(steps * WARM_UP_SHARE));
  meter.spend(steps);
  return walk.run(new Budget(steps));
}

/** The last resort: each ship is placed by itself, drawn towards the hits. */
function guessAlone(puzzle: Puzzle, { startingAt, clear }: Postings): Float64Array {
  const postings = [...startingAt.values()].flat();
  const totals = clear.map((boxes) => boxes.length);
  for (const { ship, hits } of postings) totals[ship.id] += ship.boxes.length * PULL_OF_A_HIT ** hits.length;
  const roamers = puzzle.squadrons.map(({ id, count }) => (count * clear[id].length) / totals[id]);
  const expected = scatter(puzzle.chart.rules, clear, roamers);
  for (const { ship, hits } of postings) {
    const share = (puzzle.squadrons[ship.id].count * PULL_OF_A_HIT ** hits.length) / totals[ship.id];
    for (const box of ship.boxes) addUnder(puzzle.chart.rules, expected, box, share);
  }
  return expected;
}

function approximate(puzzle: Puzzle, postings: Postings, meter: Budget): Float64Array {
  const { chart, squadrons, hits } = puzzle;
  const counts = squadrons.map(({ count }) => count);
  const scattered = scatter(puzzle.chart.rules, postings.clear, counts);
  const crowding = scattered.reduce((a, b) => Math.max(a, b)) * (chart.rules.touching ? 1 : BERTH_WHEN_APART);
  if (hits.length === 0 && crowding < SPARSE) return scattered;

  const isSparse = crowding < SPARSE_AMONG_HITS;
  const stepsForShips = isSparse ? 0 : shipsIn(squadrons) * WALK_STEPS_A_SHIP;
  const steps = Math.min(MAX_WALK_STEPS, stepsForShips + hits.length * WALK_STEPS_A_HIT);
  const visits = walkAmongLayouts(puzzle, postings, steps, meter);
  if (!visits) return guessAlone(puzzle, postings);
  if (!isSparse) return visits.posted.map((posted, cell) => posted + visits.roaming[cell]);
  // A walk visits each cell of a large board too seldom, and would leave the open sea speckled.
  const roaming = scatter(puzzle.chart.rules, postings.clear, visits.roamers);
  return visits.posted.map((posted, cell) => posted + (1 - posted) * roaming[cell]);
}

/** Only a cell that no box covers gets 0, and only one that all of a ship's boxes cover gets 1. */
function keepHonest({ chart: { rules }, squadrons }: Puzzle, chances: Float64Array): Float64Array {
  const reach = new Float64Array(chances.length);
  for (const { boxes } of squadrons) for (const box of boxes) addUnder(rules, reach, box, 1);
  const honest = chances.map((chance, cell) => (reach[cell] > 0 ? clamp(chance, DOUBT, 1 - DOUBT) : 0));
  for (const { boxes, length } of squadrons) {
    if (boxes.length > 2 * length) continue;
    const covers = boxes.map((box) => new Set(cellsOf(rules, box)));
    for (const cell of covers[0]) if (covers.every((cells) => cells.has(cell))) honest[cell] = 1;
  }
  return honest;
}

/** The same puzzle always gets the same estimate. Every ship must have a box, and every hit a posting. */
export const estimateChances = (puzzle: Puzzle, postings: Postings, meter: Budget): Float64Array =>
  keepHonest(puzzle, approximate(puzzle, postings, meter));
