// Judges each opening of a game by the odds before it, carrying what is proved from move to move.
import { cellName, cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import { failAt, ok, type Result } from '@/lib/result';
import { AS_SAFE, type ReviewedOpening } from '@/rules/minesweeper/review';
import type { FieldGame, FieldMove, FieldReport } from '@/rules/minesweeper/types';
import { nearestSafeCell, numbersProving } from './advice';
import { bestGuess } from './guess';
import {
  blankKnowledge,
  deduce,
  learnNumber,
  prove,
  SAFE,
  suppose,
  UNKNOWN,
  type Knowledge,
} from './knowledge';
import { solve, type MineOdds } from './odds';

type Judgement = Pick<ReviewedOpening, 'verdict' | 'risk' | 'exact' | 'better'>;

const CERTAIN: Judgement = { verdict: 'certain', risk: 0, exact: true, better: null };

/** The chance that any of these cells is a mine. A chord's cells are not independent, so they are counted together. */
function riskOf(knowledge: Knowledge, { odds, logLayouts }: MineOdds, targets: readonly Cell[]): number {
  const risks = targets.map((cell) => odds[cell]).filter((risk) => risk > 0);
  if (risks.length < 2 || risks.includes(1)) return Math.max(0, ...risks);
  const allSafe = suppose(knowledge);
  for (const cell of targets) prove(allSafe, cell, SAFE);
  const survived = solve(allSafe);
  if (!survived.ok) return 1;
  if (logLayouts !== null && survived.value.logLayouts !== null)
    return -Math.expm1(survived.value.logLayouts - logLayouts);
  return 1 - risks.reduce((safety, risk) => safety * (1 - risk), 1);
}

const isPlainlySafe = (knowledge: Knowledge, targets: readonly Cell[]): boolean =>
  deduce(knowledge) === null && targets.every((cell) => knowledge.proved[cell] === SAFE);

function judge(knowledge: Knowledge, targets: readonly Cell[]): Result<Judgement> {
  const { rules, proved } = knowledge;
  const solved = solve(knowledge);
  if (!solved.ok) return solved;
  const { odds, exact } = solved.value;
  const risk = riskOf(knowledge, solved.value, targets);
  if (risk === 0) return ok(CERTAIN);

  const offer = (cell: Cell): Judgement['better'] => ({
    cell: cellName(rules, cell),
    risk: odds[cell],
    proof: odds[cell] === 0 ? numbersProving({ rules, cells: knowledge.numbers }, cell) : [],
  });
  const safe = nearestSafeCell(knowledge, targets[0]);
  if (safe !== undefined) return ok({ verdict: 'needless', risk, exact, better: offer(safe) });

  const least = odds.reduce(
    (best, chance, cell) => (proved[cell] === UNKNOWN ? Math.min(best, chance) : best),
    1,
  );
  const forced = ok<Judgement>({ verdict: 'forced', risk, exact, better: null });
  if (risk <= least + AS_SAFE) return forced;
  // The hint sometimes takes a little more risk for a cell that tells more, and a player may too.
  const advised = bestGuess(knowledge, solved.value);
  if (targets.includes(advised) && risk <= odds[advised] + AS_SAFE) return forced;
  const better = odds[advised] <= least + AS_SAFE ? advised : odds.indexOf(least);
  return ok({ verdict: 'worse', risk, exact, better: offer(better) });
}

/** The cells that a move aimed at, without those that a flood went on to open. */
function targetsOf({ rules, around }: Knowledge, move: FieldMove, { opened, exploded }: FieldReport): Cell[] {
  const cell = cellNamed(rules, move.cell);
  const wasUncovered = (name: CellName): boolean => name in opened || exploded.includes(name);
  return move.action === 'open'
    ? [cell]
    : around[cell].filter((other) => wasUncovered(cellName(rules, other)));
}

/** Only openings that need the odds take time. A part has this many, which is more than most whole games do. */
const SOLVES_A_PART = 40;

export interface ReviewPart {
  openings: ReviewedOpening[];
  /** How many of the game's moves are reviewed once these are. */
  reviewed: number;
}

/**
 * Judges openings and chords on what had been told before each, never on how it turned out, from the given move on.
 * It reads only the moves' reports (see `toldOf`), and stops at the first that no layout could have given.
 */
export function reviewMinefieldPart(
  { rules, dealer, moves }: Omit<FieldGame, 'layout'>,
  from = 0,
): Result<ReviewPart> {
  const knowledge = blankKnowledge(rules);
  const openings: ReviewedOpening[] = [];
  let isProtected = dealer !== 'fixed';
  let solves = 0;
  for (const [index, move] of moves.entries()) {
    const { action, cell, report } = move;
    if (!report) continue;
    if (index >= from) {
      const targets = targetsOf(knowledge, move, report);
      const isCertain = isProtected || isPlainlySafe(knowledge, targets);
      if (!isCertain && solves++ === SOLVES_A_PART) return ok({ openings, reviewed: index });
      const judged = isCertain ? ok(CERTAIN) : judge(knowledge, targets);
      if (!judged.ok) return failAt({ kind: 'move', number: index + 1 }, judged);
      const fatal = report.exploded.length > 0;
      openings.push({ step: index + 1, cell, chord: action === 'chord', fatal, ...judged.value });
    }
    isProtected = false;
    for (const [name, number] of Object.entries(report.opened))
      learnNumber(knowledge, cellNamed(rules, name), number);
  }
  return ok({ openings, reviewed: moves.length });
}

export function reviewMinefield(told: Omit<FieldGame, 'layout'>): Result<ReviewedOpening[]> {
  const openings: ReviewedOpening[] = [];
  for (let reviewed = 0; reviewed < told.moves.length;) {
    const part = reviewMinefieldPart(told, reviewed);
    if (!part.ok) return part;
    openings.push(...part.value.openings);
    reviewed = part.value.reviewed;
  }
  return ok(openings);
}
