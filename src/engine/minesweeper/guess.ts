// Chooses a guess by looking two moves ahead, since the safest cell may tell nothing.
import type { Cell } from '../../lib/coordinates';
import { bestEndgameGuess } from './endgame';
import {
  cellsWhere,
  isClue,
  learnNumber,
  MINED,
  needOf,
  suppose,
  UNKNOWN,
  unknownBeside,
  type Knowledge,
} from './knowledge';
import { solve, type MineOdds } from './odds';

const ENDGAME_LAYOUTS = 1500;
const ENDGAME_CELLS = 64;
/** A cell is worth looking into if it is at least this safe, as a share of the safest. */
const NEARLY_SAFEST = 0.9;
/** Each look-ahead solves the whole board several times, so a larger board gets fewer. */
const LOOK_AHEAD_CELLS = 24 * 480;
const UNTOUCHED_CANDIDATES = 8;
/** What a sure next move is worth beyond surviving it. */
const PROGRESS_BONUS = 0.05;
const RUNNER_UP_WEIGHT = 0.2;

/** One of two cells that share a mine and that nothing can ever tell apart. Guessing it now may show something. */
function unavoidableGuess(knowledge: Knowledge): Cell | undefined {
  const { around, proved, unknownAround } = knowledge;
  const seenAlike = (cell: Cell, twin: Cell): boolean =>
    around[cell].every((other) => other === twin || proved[other] === MINED || around[twin].includes(other));
  return cellsWhere(
    knowledge,
    (cell) => unknownAround[cell] === 2 && isClue(knowledge, cell) && needOf(knowledge, cell) === 1,
  )
    .map((clue) => unknownBeside(knowledge, clue))
    .find(([one, other]) => seenAlike(one, other) && seenAlike(other, one))?.[0];
}

/** The nearly safest cells, the safest first. Of those that touch no clue, the few likeliest to show a zero. */
function candidatesOf(knowledge: Knowledge, odds: Float64Array): Cell[] {
  const { around, proved } = knowledge;
  const unknown = cellsWhere(knowledge, (cell) => proved[cell] === UNKNOWN);
  const safest = unknown.reduce((best, cell) => Math.max(best, 1 - odds[cell]), 0);
  const ranked = unknown
    .filter((cell) => 1 - odds[cell] >= safest * NEARLY_SAFEST)
    .map((cell) => ({
      cell,
      quiet: unknownBeside(knowledge, cell).reduce((all, other) => all * (1 - odds[other]), 1),
    }))
    .sort((a, b) => odds[a.cell] - odds[b.cell] || b.quiet - a.quiet);
  let untouched = 0;
  return ranked
    .map(({ cell }) => cell)
    .filter(
      (cell) => around[cell].some((other) => isClue(knowledge, other)) || untouched++ < UNTOUCHED_CANDIDATES,
    );
}

/** How safe the next move would be, counting a little for having a second choice. */
function nextSafety({ proved }: Knowledge, odds: Float64Array): number {
  let [best, second] = [0, 0];
  for (let cell = 0; cell < odds.length; cell++) {
    if (proved[cell] !== UNKNOWN) continue;
    second = Math.max(second, Math.min(best, 1 - odds[cell]));
    best = Math.max(best, 1 - odds[cell]);
  }
  return best + RUNNER_UP_WEIGHT * (second - best);
}

/** The chance of surviving this guess and the move after it. A cell that can show only one number scores 0. */
function lookAhead(
  knowledge: Knowledge,
  cell: Cell,
  safety: number,
  logLayouts: number,
  toBeat: number,
): number {
  let [score, unseen, numbers] = [0, safety, 0];
  for (let extra = 0; extra <= knowledge.unknownAround[cell] && unseen > 1e-9; extra++) {
    if (score + unseen * (1 + PROGRESS_BONUS) <= toBeat) return 0;
    const next = suppose(knowledge);
    learnNumber(next, cell, knowledge.minesAround[cell] + extra);
    const result = solve(next);
    if (!result.ok || result.value.logLayouts === null) continue;
    const chance = Math.exp(result.value.logLayouts - logLayouts);
    score += chance * (next.safe.length > 0 ? 1 + PROGRESS_BONUS : nextSafety(next, result.value.odds));
    unseen -= chance;
    numbers++;
  }
  return numbers > 1 ? score : 0;
}

export function bestGuess(knowledge: Knowledge, { odds, logLayouts }: MineOdds): Cell {
  const candidates = candidatesOf(knowledge, odds);
  if (logLayouts === null) return candidates[0];
  const isEndgame = logLayouts <= Math.log(ENDGAME_LAYOUTS) && knowledge.unknownCells <= ENDGAME_CELLS;
  const settled = (isEndgame ? bestEndgameGuess(knowledge) : null) ?? unavoidableGuess(knowledge);
  if (settled !== undefined) return settled;

  let best = { cell: candidates[0], score: 0 };
  for (const cell of candidates.slice(0, Math.max(3, LOOK_AHEAD_CELLS / odds.length))) {
    const score = lookAhead(knowledge, cell, 1 - odds[cell], logLayouts, best.score);
    if (score > best.score + 1e-9) best = { cell, score };
  }
  return best.cell;
}
