// Scores a guess by the chance of surviving it and the move after, since the safest cell may tell nothing.
import type { Cell } from '@/lib/coordinates';
import { isClue, learnNumber, suppose, UNKNOWN, unknownBeside, type Knowledge } from './knowledge';
import { solve } from './odds';

/** Solves a supposition, and gives its chance with the odds under it. `null` if it cannot be, or cannot be counted. */
export type Weigh = (supposed: Knowledge) => { chance: number; odds: Float64Array } | null;

/** What a next move is worth beyond surviving it, when one cell is sure, two are, and so on. */
const PROGRESS_BONUS = [0, 0.03, 0.05, 0.06];
const MOST_BONUS = Math.max(...PROGRESS_BONUS);
const RUNNER_UP_WEIGHT = 0.2;

/** For all the suppositions about one position together, so that a tangled board cannot hold a hint up. */
const LOOK_AHEAD_STEPS = 40_000_000;

export function weigher(logLayouts: number): Weigh {
  const budget = { steps: LOOK_AHEAD_STEPS };
  return (supposed) => {
    const solved = budget.steps > 0 && solve(supposed, budget);
    if (!solved || !solved.ok || solved.value.logLayouts === null) return null;
    return { chance: Math.exp(solved.value.logLayouts - logLayouts), odds: solved.value.odds };
  };
}

/** Whether the clues already give the number that a cell would show, because they divide its neighbours among them. */
export function isDead(knowledge: Knowledge, cell: Cell): boolean {
  const { around, proved } = knowledge;
  let left = unknownBeside(knowledge, cell);
  const isWithin = (other: Cell): boolean =>
    proved[other] !== UNKNOWN || other === cell || left.includes(other);
  while (left.length > 0) {
    const clue = around[left[0]].find((other) => isClue(knowledge, other) && around[other].every(isWithin));
    if (clue === undefined) return false;
    left = left.filter((other) => !around[clue].includes(other));
  }
  return true;
}

/** How good the next move would be, and the cells that it might be. Dead cells lead nowhere, and so do not count. */
function nextMove(next: Knowledge, odds: Float64Array): { worth: number; cells: Cell[] } {
  const sure = next.safe.filter((cell) => !isDead(next, cell));
  if (sure.length > 0)
    return { worth: 1 + PROGRESS_BONUS[Math.min(sure.length, PROGRESS_BONUS.length) - 1], cells: sure };
  let [best, second, safest] = [0, 0, -1];
  for (let cell = 0; cell < odds.length; cell++) {
    const safety = 1 - odds[cell];
    if (next.proved[cell] !== UNKNOWN || safety <= second || isDead(next, cell)) continue;
    second = Math.min(best, safety);
    if (safety > best) [best, safest] = [safety, cell];
  }
  if (safest < 0)
    return {
      worth: next.unknownCells === 0 ? 1 + MOST_BONUS : 0.5,
      cells: [],
    };
  return { worth: best + RUNNER_UP_WEIGHT * ((second || best) - best), cells: best > second ? [safest] : [] };
}

interface Prospect {
  score: number;
  /** The cells that would be opened next whatever number it showed. */
  followers: Cell[];
}

/** `null` for a cell that can show only one number, or as soon as it cannot beat the given score. */
export function lookAhead(
  knowledge: Knowledge,
  cell: Cell,
  safety: number,
  weigh: Weigh,
  toBeat: number,
): Prospect | null {
  let [score, unseen, numbers] = [0, safety, 0];
  let followers: Cell[] = [];
  for (let extra = 0; extra <= knowledge.unknownAround[cell] && unseen > 1e-9; extra++) {
    if (score + unseen * (1 + MOST_BONUS) <= toBeat) return null;
    const next = suppose(knowledge);
    learnNumber(next, cell, knowledge.minesAround[cell] + extra);
    const outcome = weigh(next);
    if (!outcome) continue;
    const { worth, cells } = nextMove(next, outcome.odds);
    score += outcome.chance * worth;
    unseen -= outcome.chance;
    followers = numbers++ === 0 ? cells : followers.filter((other) => cells.includes(other));
  }
  return numbers > 1 && score > toBeat ? { score, followers } : null;
}
