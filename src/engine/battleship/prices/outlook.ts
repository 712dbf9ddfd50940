// Sums up what is left to do in a position, for the prices to be fitted on. Ships are taken as independent,
// and the hunt for the hidden ones is played once, greedily, as if every shot missed. Playing real games on
// from each position would be exact, but would take thousands of them to see a tenth of a shot.
import { thinnestLattices } from '@/engine/battleship/admiral/patterns';
import { Budget } from '@/engine/battleship/budget';
import { weightOf, type Box } from '@/engine/battleship/evidence/box';
import { spreadShips, UntouchedBoxes } from '@/engine/battleship/evidence/boxMap';
import {
  isHidden,
  logWaysOf,
  massOf,
  narrowed,
  unhitGroups,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { coverHits } from '@/engine/battleship/exact/branching';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { cellCount, type Size } from '@/lib/coordinates';
import { sum } from '@/lib/lists';

const STEPS = 3e6;
const MOST_CASES = 8;
/** On a larger board, each scan for the best cell also fires at those within this share of it. */
const LARGE = { cells: 400, share: 0.8 };
const LATTICE_APPEAL = 1.5;
const ROUNDING = 1e-12;

/** One answer to "which ships are hidden?": how many of each group. */
interface Case {
  hidden: number[];
  chance: number;
}

export interface Outlook {
  /** By group: the mean number of its ships that are hidden. */
  hidden: number[];
  /** Of the layouts. For a random fleet it is the natural logarithm of their number. */
  entropy: number;
  /** The mean and variance of the shots needed to hit every hidden ship once. */
  hunt: number;
  huntVariance: number;
  /** By group: the shots of that hunt that finding one of its ships now would save, times its hidden ships. */
  worth: number[];
}

/** The mean logarithm of the weight of one of its ships' boxes. */
function meanLogWeightOf(ships: ShipGroup): number {
  const { boxes, weights } = ships;
  if (!weights) return 0;
  const own = boxes.map((box) => weightOf(weights, box)).filter((weight) => weight > 0);
  return own.length > 0 ? sum(own.map((weight) => weight * Math.log(weight))) / sum(own) : 0;
}

/** How hard one of its ships is to place. For a random fleet it is the logarithm of the number of boxes. */
export const entropyOf = (ships: ShipGroup): number => Math.log(massOf(ships) || 1) - meanLogWeightOf(ships);

function casesOf({ constraints, assignments }: PositionAnalysis): { cases: Case[]; entropy: number } {
  const { groups } = constraints;
  const unhit = unhitGroups(constraints, assignments);
  // Weights are taken relative to this, since the counts themselves can pass a double.
  const scale = sum(unhit.map((ships) => ships.count * Math.log(massOf(ships) || 1)));
  const found = new Map<string, Case & { logWeight: number }>();
  // The same few lists of boxes come up in every way of sharing out the hits.
  const meanLogs = new Map<readonly Box[], number>();
  function logWeightOf(ships: ShipGroup): number {
    if (!ships.weights) return 0;
    if (!meanLogs.has(ships.boxes)) meanLogs.set(ships.boxes, meanLogWeightOf(ships));
    return ships.count * meanLogs.get(ships.boxes)!;
  }
  coverHits(constraints, assignments, new Budget(STEPS), (fleet) => {
    const hidden = groups.map(() => 0);
    for (const ships of fleet) if (isHidden(assignments, ships)) hidden[ships.id] = ships.count;
    const key = hidden.join();
    const own = Math.exp(sum(fleet.map(logWaysOf)) - scale);
    if (!(own > 0)) return;
    const { chance = 0, logWeight = 0 } = found.get(key) ?? {};
    found.set(key, {
      hidden,
      chance: chance + own,
      logWeight: logWeight + own * sum(fleet.map(logWeightOf)),
    });
  });
  const cases = [...found.values()].sort((a, b) => b.chance - a.chance).slice(0, MOST_CASES);
  if (cases.length === 0) {
    // There were too many hits to share out within the budget.
    const hidden = unhit.map(({ boxes, count }) => (boxes.length > 0 ? count : 0));
    return { cases: [{ hidden, chance: 1 }], entropy: scale - sum(unhit.map(logWeightOf)) };
  }
  const total = sum(cases.map(({ chance }) => chance));
  return {
    cases: cases.map(({ hidden, chance }) => ({ hidden, chance: chance / total })),
    entropy: scale + Math.log(total) - sum(cases.map(({ logWeight }) => logWeight)) / total,
  };
}

/** Draws the hunt to the shortest ship's thinnest lattice. Without it, one miss could upset the whole plan. */
function appealOf(size: Size, groups: readonly ShipGroup[]): Float64Array {
  const appeal = new Float64Array(cellCount(size)).fill(1);
  const [shortest] = groups
    .filter(({ count, length }) => count > 0 && length > 1)
    .sort((a, b) => a.length - b.length);
  if (!shortest) return appeal;
  for (const cell of thinnestLattices(size, shortest, 1)) appeal[cell] = LATTICE_APPEAL;
  return appeal;
}

/** The greedy hunt. Before each shot, it tells `visit` the share of each group's boxes that no shot has touched. */
function playHunt(size: Size, groups: readonly ShipGroup[], visit: (unfound: Float64Array) => void): void {
  // A short ship counts for more, since it is the one that keeps the hunt going.
  const wanted = groups.map((ships) => narrowed(ships, ships.count / ships.length, ships.boxes));
  const heat = spreadShips(size, wanted);
  const hunted = wanted
    .filter(({ count, boxes }) => count > 0 && boxes.length > 0)
    .map((ships) => ({ id: ships.id, left: new UntouchedBoxes(size, ships, heat, -ships.count) }));
  const unfound = new Float64Array(groups.length);
  const appeal = appealOf(size, groups);
  for (;;) {
    let hottest = 0;
    for (let cell = 0; cell < heat.length; cell++) {
      if (heat[cell] * appeal[cell] > hottest) hottest = heat[cell] * appeal[cell];
    }
    if (hottest < ROUNDING) return;
    const enough = hottest * (heat.length > LARGE.cells ? LARGE.share : 1 - ROUNDING);
    for (let cell = 0; cell < heat.length; cell++) {
      if (heat[cell] * appeal[cell] < enough) continue;
      for (const { id, left } of hunted) {
        unfound[id] = left.share;
        left.fireAt(cell);
      }
      visit(unfound);
    }
  }
}

/** The chance that a ship has been found. It is kept above 0, so that its factor can be divided out again. */
const foundIf = (unfound: number): number => 1 + ROUNDING - unfound;

export function outlookOf(analysis: PositionAnalysis): Outlook {
  const { groups, evidence } = analysis.constraints;
  const { cases, entropy } = casesOf(analysis);
  const hidden = groups.map(({ id }) => sum(cases.map((one) => one.chance * one.hidden[id])));
  const hunted = groups.map((ships) =>
    narrowed(ships, hidden[ships.id], analysis.assignments.clear[ships.id]),
  );
  const worth = groups.map(() => 0);
  let hunt = 0;
  let meanSquare = 0;
  let shots = 0;
  playHunt(evidence.rules, hunted, (unfound) => {
    let goesOn = 1;
    for (const { hidden: ships, chance } of cases) {
      let allFound = chance;
      for (let group = 0; group < ships.length; group++) {
        for (let twin = 0; twin < ships[group]; twin++) allFound *= foundIf(unfound[group]);
      }
      goesOn -= allFound;
      for (let group = 0; group < ships.length; group++) {
        worth[group] += (ships[group] * unfound[group] * allFound) / foundIf(unfound[group]);
      }
    }
    hunt += goesOn;
    meanSquare += (2 * shots++ + 1) * goesOn;
  });
  return { hidden, entropy, hunt, huntVariance: Math.max(0, meanSquare - hunt ** 2), worth };
}
