import { cellCount, columnOf, rowOf, type Cell } from '../../../lib/coordinates';
import { totalLives } from '../../../rules/battleship/ships';
import { scatter } from '../evidence/scatter';
import type { Survey } from '../survey';
import { coverOf, evenlySpaced, hiddenShips, thinnestLattices } from './patterns';
import { TUNING } from './tuning';

/** The share of a standard board that its fleet covers. On emptier boards, chances and bonuses shrink. */
const STANDARD_DENSITY = 0.17;

/** Each cell's chance, with a short ship counting for more than a long one, which is soon found anyway. */
export function weightedChances({ puzzle, postings, chances }: Survey): Float64Array {
  const { lengthWeights } = TUNING;
  const weights = puzzle.squadrons.map(
    ({ length, count }) => count * lengthWeights[Math.min(length, lengthWeights.length) - 1],
  );
  const weighted = scatter(puzzle.chart.rules, postings.clear, weights);
  for (let cell = 0; cell < chances.length; cell++) weighted[cell] += chances[cell];
  return weighted;
}

/** Adds what a shot is worth beyond its chance: its help in cornering the ships that are found last. */
export function addBonuses(survey: Survey, live: readonly Cell[], scores: Float64Array): void {
  const { rules } = survey.puzzle.chart;
  const scale = Math.min(1, totalLives(rules.ships) / cellCount(rules) / STANDARD_DENSITY);
  const reward = (cells: readonly Cell[], bonus: number): void => {
    for (const cell of cells) scores[cell] += scale * bonus;
  };

  const [quarry, next] = hiddenShips(survey);
  if (!quarry) return;
  if (quarry.length === 2) {
    reward(coverOf(rules, quarry, live), TUNING.coverBonus);
    if (next?.length === 3) reward(thinnestLattices(rules, next), TUNING.secondLatticeBonus);
  } else reward(thinnestLattices(rules, quarry), TUNING.latticeBonus);
  reward(evenlySpaced(survey.puzzle.chart, quarry.length), TUNING.spacingBonuses[quarry.length - 1] ?? 0);

  const onSide = live.filter((cell) => [0, rules.width - 1].includes(columnOf(rules, cell)));
  const onEnd = live.filter((cell) => [0, rules.height - 1].includes(rowOf(rules, cell)));
  reward([...onSide, ...onEnd], TUNING.edgeBonus);
}
