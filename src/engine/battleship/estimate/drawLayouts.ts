// Estimates the odds by stratified sampling: it lists the ways to share out the hits, tries each a little, and
// then draws layouts from each in proportion to its weight. The draws are independent, so they need a fifth of
// the time of a walk. But they fail where there are many hits to share, or where most draws run out of room.
import { Budget } from '@/engine/battleship/budget';
import { addUnder } from '@/engine/battleship/evidence/box';
import {
  isHidden,
  logWaysOf,
  type Assignments,
  type Constraints,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { coverHits, fewestBoxesFirst, lacksRoom } from '@/engine/battleship/exact/branching';
import { sum } from '@/lib/lists';
import type { Random } from '@/lib/random';
import { FleetDraws, stepsToDraw, stepsToPrepare } from './fleetDraws';
import { noVisits, type Visits } from './walk';

/** The estimate is as good as so many draws of equal weight: a chance of a half has a deviation of 0.0035. */
const EVEN_DRAWS = 20_000;
/** The trial takes so many draws in all, and at least so many for each way to share out the hits. */
const TRIAL = { draws: 1000, fewest: 40, shareOfSteps: 0.25 };
const STEPS_TO_LIST = 3e6;

export interface Drawing {
  constraints: Constraints;
  assignments: Assignments;
  /** Whether ships that cover no hit are too far apart to be in anyone's way, and so need not be drawn. */
  isSparse: boolean;
}

/** One way to share out the hits. */
interface Stratum {
  fleet: ShipGroup[];
  /** Its layouts if no ships clashed, as a share of the largest such number. */
  scale: number;
  draws: FleetDraws;
}

/** `null` where there are too many to list, or for the budget to try. */
function strataOf({ constraints, assignments, isSparse }: Drawing, budget: Budget): Stratum[] | null {
  const { rules } = constraints.evidence;
  const found: { fleet: ShipGroup[]; drawn: ShipGroup[]; logWays: number }[] = [];
  const listing = new Budget(STEPS_TO_LIST);
  coverHits(constraints, assignments, listing, (fleet) => {
    if (fleet.some(lacksRoom)) return;
    const assigned = fewestBoxesFirst(fleet.filter((ships) => !isHidden(assignments, ships)));
    const hidden = fleet.filter((ships) => isHidden(assignments, ships)).sort((a, b) => b.length - a.length);
    // The weights vary least if the ships that are hardest to fit go first.
    const drawn = isSparse ? assigned : [...assigned, ...hidden];
    if (!budget.spend(stepsToPrepare(drawn) + TRIAL.fewest * stepsToDraw(drawn))) listing.spend(Infinity);
    found.push({ fleet, drawn, logWays: sum(fleet.map(logWaysOf)) });
  });
  if (listing.isSpent) return null;
  const most = found.reduce((highest, { logWays }) => Math.max(highest, logWays), -Infinity);
  return found.map(({ fleet, drawn, logWays }) => ({
    fleet,
    scale: Math.exp(logWays - most),
    draws: new FleetDraws(rules, gapOf(rules), drawn),
  }));
}

const meanWeightOf = ({ scale, draws }: Stratum): number => (scale * draws.total) / draws.draws;

const rootMeanSquareOf = ({ scale, draws }: Stratum): number =>
  scale * Math.sqrt(draws.totalOfSquares / draws.draws);

function visitsIn({ constraints, assignments }: Drawing, strata: readonly Stratum[]): Visits {
  const visits = noVisits(constraints);
  const total = sum(strata.map(meanWeightOf));
  for (const stratum of strata) {
    const { fleet, scale, draws } = stratum;
    for (const ships of fleet) {
      if (isHidden(assignments, ships))
        visits.unhitShips[ships.id] += (ships.count * meanWeightOf(stratum)) / total;
    }
    draws.fleet.forEach((ships, group) => {
      const totals = isHidden(assignments, ships) ? visits.unhit : visits.assigned;
      const weights = draws.weightsOf(group);
      ships.boxes.forEach((box, index) =>
        addUnder(constraints.evidence.rules, totals, box, (scale * weights[index]) / draws.draws / total),
      );
    });
  }
  return visits;
}

/** `null` where a good estimate would take more than so many steps. */
export function drawLayouts(drawing: Drawing, steps: number, random: Random, meter: Budget): Visits | null {
  const trial = new Budget(steps * TRIAL.shareOfSteps);
  const strata = strataOf(drawing, trial);
  if (!strata) return null;
  meter.spend(trial.spent);
  for (const { draws } of strata)
    draws.draw(Math.max(TRIAL.fewest, Math.ceil(TRIAL.draws / strata.length)), random);

  // Sharing the draws by root mean square gives the least variance, and the less even the weights, the more it takes.
  const total = sum(strata.map(meanWeightOf));
  if (total === 0) return null;
  const drawsAUnit = (EVEN_DRAWS * sum(strata.map(rootMeanSquareOf))) / total ** 2;
  const wanted = strata.map((stratum) => Math.ceil(drawsAUnit * rootMeanSquareOf(stratum)));
  const needed = sum(strata.map(({ draws }, index) => wanted[index] * stepsToDraw(draws.fleet)));
  if (needed > steps) return null;
  meter.spend(needed);
  strata.forEach(({ draws }, index) => draws.draw(wanted[index], random));
  return visitsIn(drawing, strata);
}
