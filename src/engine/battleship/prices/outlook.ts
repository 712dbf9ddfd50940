// Sums up what is left to do in a position, for the prices to be fitted on. Ships are taken as independent,
// and the hunt for the hidden ones is played once, greedily, as if every shot missed. Playing real games on
// from each position would be exact, but would take thousands of them to see a tenth of a shot.
import { cellCount, type Cell, type Size } from '../../../lib/coordinates';
import { range, sum } from '../../../lib/lists';
import { latticesOf } from '../admiral/scores';
import { Budget } from '../budget';
import { addUnder, bottomOf, boxFrom, firstCellOf, topOf } from '../evidence/box';
import { narrowed, type ShipGroup } from '../evidence/constraints';
import { coverHits } from '../exact/branching';
import type { PositionAnalysis } from '../odds';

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
  /** The natural logarithm of the number of layouts. */
  logLayouts: number;
  /** The mean and variance of the shots needed to hit every hidden ship once. */
  hunt: number;
  huntVariance: number;
  /** By group: the shots of that hunt that finding one of its ships now would save, times its hidden ships. */
  worth: number[];
}

const logFactorial = (count: number): number => sum(range(count).map((less) => Math.log(less + 1)));

function casesOf({ constraints, assignments }: PositionAnalysis): { cases: Case[]; logLayouts: number } {
  const { groups } = constraints;
  const { clear } = assignments;
  const logWays = ({ boxes, count }: ShipGroup): number =>
    count * Math.log(boxes.length) - logFactorial(count);
  // Weights are taken relative to this, since the counts themselves can pass a double.
  const scale = sum(groups.map(({ id, count }) => count * Math.log(clear[id].length || 1)));
  const found = new Map<string, Case>();
  coverHits(constraints, assignments, new Budget(STEPS), (fleet) => {
    const hidden = groups.map(() => 0);
    for (const { id, boxes, count } of fleet) if (boxes === clear[id]) hidden[id] = count;
    const key = hidden.join();
    const chance = (found.get(key)?.chance ?? 0) + Math.exp(sum(fleet.map(logWays)) - scale);
    if (chance > 0) found.set(key, { hidden, chance });
  });
  const cases = [...found.values()].sort((a, b) => b.chance - a.chance).slice(0, MOST_CASES);
  if (cases.length === 0) {
    // There were too many hits to share out within the budget.
    const hidden = groups.map(({ id, count }) => (clear[id].length > 0 ? count : 0));
    return { cases: [{ hidden, chance: 1 }], logLayouts: scale };
  }
  const total = sum(cases.map(({ chance }) => chance));
  return {
    cases: cases.map(({ hidden, chance }) => ({ hidden, chance: chance / total })),
    logLayouts: scale + Math.log(total),
  };
}

/** Draws the hunt to the shortest ship's thinnest lattice. Without it, one miss could upset the whole plan. */
function appealOf(size: Size, groups: readonly ShipGroup[]): Float64Array {
  const appeal = new Float64Array(cellCount(size)).fill(1);
  const [shortest] = groups
    .filter(({ count, length }) => count > 0 && length > 1)
    .sort((a, b) => a.length - b.length);
  if (!shortest) return appeal;
  const [thinnest] = latticesOf(size, shortest).sort((a, b) => a.length - b.length);
  for (const cell of thinnest) appeal[cell] = LATTICE_APPEAL;
  return appeal;
}

/** Before each shot of the hunt, by group: the share of its boxes that no shot has touched. */
function* huntFor(size: Size, groups: readonly ShipGroup[]): Generator<number[]> {
  const cells = cellCount(size);
  const heat = new Float64Array(cells);
  // A short ship counts for more, since it is the one that keeps the hunt going.
  const weights = groups.map(({ count, length, boxes }) => count / length / boxes.length);
  const left = groups.map(({ boxes, count }) => (count > 0 ? boxes.length : 0));
  const isUntouched = groups.map(({ boxes, count }, group) => {
    const byFirstCell = { h: new Uint8Array(cells), v: new Uint8Array(cells) };
    for (const box of count > 0 ? boxes : []) {
      byFirstCell[topOf(box) === bottomOf(box) ? 'h' : 'v'][firstCellOf(size, box)] = 1;
      addUnder(size, heat, box, weights[group]);
    }
    return byFirstCell;
  });

  function fire(cell: Cell, direction: 'h' | 'v', stride: number): void {
    groups.forEach(({ length }, group) => {
      const starts = isUntouched[group][direction];
      for (let first = cell; first >= 0 && first > cell - length * stride; first -= stride) {
        if (!starts[first]) continue;
        starts[first] = 0;
        left[group]--;
        addUnder(size, heat, boxFrom(size, first, length, direction), -weights[group]);
      }
    });
  }

  const appeal = appealOf(size, groups);
  for (;;) {
    let hottest = 0;
    for (let cell = 0; cell < cells; cell++) hottest = Math.max(hottest, heat[cell] * appeal[cell]);
    if (hottest < ROUNDING) return;
    const enough = hottest * (cells > LARGE.cells ? LARGE.share : 1 - ROUNDING);
    for (let cell = 0; cell < cells; cell++) {
      if (heat[cell] * appeal[cell] < enough) continue;
      yield groups.map(({ boxes }, group) => left[group] / (boxes.length || 1));
      fire(cell, 'h', 1);
      fire(cell, 'v', size.width);
    }
  }
}

export function outlookOf(analysis: PositionAnalysis): Outlook {
  const { groups, evidence } = analysis.constraints;
  const { cases, logLayouts } = casesOf(analysis);
  const hidden = groups.map(({ id }) => sum(cases.map((one) => one.chance * one.hidden[id])));
  const hunted = groups.map((ships) =>
    narrowed(ships, hidden[ships.id], analysis.assignments.clear[ships.id]),
  );
  const worth = groups.map(() => 0);
  let hunt = 0;
  let meanSquare = 0;
  let shots = 0;
  for (const unfound of huntFor(evidence.rules, hunted)) {
    let goesOn = 1;
    for (const { hidden: ships, chance } of cases) {
      // Just short of 1, so that one ship's factor can be divided out again.
      const found = unfound.map((share) => 1 + ROUNDING - share);
      const allFound = ships.reduce(
        (all, count, group) => (count ? all * found[group] ** count : all),
        chance,
      );
      goesOn -= allFound;
      ships.forEach((count, group) => (worth[group] += (count * unfound[group] * allFound) / found[group]));
    }
    hunt += goesOn;
    meanSquare += (2 * shots++ + 1) * goesOn;
  }
  return { hidden, logLayouts, hunt, huntVariance: Math.max(0, meanSquare - hunt ** 2), worth };
}
