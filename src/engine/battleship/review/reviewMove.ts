// Judges a move on what was known before it: each shot's cost, the grade that follows from that, and the reason.
import { isFired, openCells, sizesAfloat } from '@/engine/battleship/evidence/evidence';
import { analyseChecked, type PositionAnalysis } from '@/engine/battleship/odds';
import { forecastOf, Prices, type Comparison } from '@/engine/battleship/prices/prices';
import { cellName, parseCell, type Cell, type CellName } from '@/lib/coordinates';
import { fail, ok, type Result } from '@/lib/result';
import {
  isMistake,
  type Grade,
  type Judgement,
  type ShotReview,
  type SideReview,
} from '@/rules/battleship/review';
import type { Game, Hider, Position, Report, Seat } from '@/rules/battleship/types';
import { movesToReview, positionOf, withHider } from '@/rules/battleship/view';
import { boardOf, hitsFollowed, linesFrom } from './mistake';
import { withReads } from './reads';
import { reasonFor } from './reasons';

/** The cost, in shots, that each grade stays under. */
const COST_UNDER = { best: 0.03, good: 0.25, weak: 0.6 };

function gradeOf(cost: number, chance: number): Grade {
  if (cost < COST_UNDER.best) return 'best';
  if (chance === 0) return 'wasted';
  if (cost < COST_UNDER.good) return 'good';
  return cost < COST_UNDER.weak ? 'weak' : 'poor';
}

/**
 * A mistake is set beside a good shot with the same aim, where one saves at least half of its cost: at the same
 * hit, or in the open sea. A hit can usually wait for nothing, so the Admiral's choice would teach a false lesson.
 */
function betterAlike(prices: Prices, comparison: Comparison, fired: Set<Cell>): Cell | undefined {
  const { shot, better } = comparison;
  const board = boardOf(prices.analysis);
  if (better === undefined || board.openHits.size === 0 || board.chances[shot.cell] === 0) return better;
  const followed = hitsFollowed(board, shot.cell);
  const isAlike = (cell: Cell): boolean =>
    followed.length === 0
      ? !prices.terms.inReachOfHit.has(cell)
      : prices.terms.besideHit.has(cell) &&
        linesFrom(board, cell)
          .flat()
          .some((hit) => followed.includes(hit));
  if (isAlike(better)) return better;
  const limit = Math.min(COST_UNDER.good, prices.costOf(comparison) / 2);
  const [best] = prices
    .inPlaceOf(comparison, (cell) => !fired.has(cell) && isAlike(cell))
    .sort((a, b) => a.cost - b.cost);
  return best && best.cost < limit ? best.cell : better;
}

function judge(analysis: PositionAnalysis, move: readonly Cell[]): Judgement[] {
  const { chances, counter, constraints } = analysis;
  const { rules } = constraints.evidence;
  const prices = new Prices(analysis);
  const forecast = prices.forecast();
  const fired = new Set(move);
  const passedOver = openCells(constraints.evidence).filter((cell) => !fired.has(cell));
  const doubtful = passedOver.filter((cell) => chances[cell] < 1);
  const likelier = (a: Cell, b: Cell): Cell => (chances[b] > chances[a] ? b : a);
  const withChance = (cell: Cell): { cell: CellName; chance: number } => ({
    cell: cellName(rules, cell),
    chance: chances[cell],
  });

  return prices.compare(move).map((comparison) => {
    const { cell } = comparison.shot;
    const cost = prices.costOf(comparison);
    const grade = gradeOf(cost, chances[cell]);
    const star = isMistake(grade) ? betterAlike(prices, comparison, fired) : comparison.better;
    const better = grade === 'best' ? undefined : star;
    const likeliest = passedOver.reduce(likelier, cell);
    const rival = doubtful.reduce(likelier, cell);
    return {
      ...withChance(cell),
      likeliest: cellName(rules, likeliest),
      likeliestChance: chances[likeliest],
      ...(rival !== likeliest && rival !== cell && { rival: withChance(rival) }),
      better: better === undefined ? null : withChance(better),
      cost,
      ...forecast,
      grade,
      accuracy: 1 - cost,
      reason:
        better !== undefined && isMistake(grade)
          ? reasonFor(
              analysis,
              cell,
              better,
              move.filter((other) => other !== cell),
            )
          : null,
      exact: counter !== null,
    };
  });
}

/** Prices and explains any shot, or any volley, in any position. */
export function judgeMove(position: Position, cells: readonly CellName[]): Result<Judgement[]> {
  const analysis = analyseChecked(position);
  if (!analysis.ok) return analysis;
  const { evidence } = analysis.value.constraints;
  if (sizesAfloat(evidence).length === 0) return fail({ code: 'fleet-sunk', why: 'noShot' });
  const move = new Set<Cell>();
  for (const name of cells) {
    const cell = parseCell(position.rules, name);
    if (!cell.ok) return cell;
    if (isFired(evidence, cell.value) || move.has(cell.value))
      return fail({ code: 'repeated-shot', cell: name });
    move.add(cell.value);
  }
  return ok(withReads(position, analysis.value, judge(analysis.value, [...move])));
}

/** The same for a move that was played. */
export function reviewMove(before: Position, move: readonly Report[]): Result<ShotReview[]> {
  const judged = judgeMove(
    before,
    move.map(({ cell }) => cell),
  );
  return judged.ok
    ? ok(judged.value.map((shot, index) => ({ ...shot, hit: move[index].outcome !== 'miss' })))
    : judged;
}

/** A whole side in one call, for the command. The page asks its worker a move at a time. */
export function reviewSide(
  game: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
  hider: Hider = { kind: 'random', past: [] },
  onProgress?: (shots: number) => void,
): Result<SideReview> {
  const shots: ShotReview[] = [];
  for (const [before, move] of movesToReview(game, seat)) {
    const reviewed = reviewMove(withHider(before, hider), move);
    if (!reviewed.ok) return reviewed;
    shots.push(...reviewed.value);
    onProgress?.(shots.length);
  }
  const end = forecastOf(withHider(positionOf(game, seat), hider));
  return end.ok ? ok({ shots, end: end.value }) : end;
}
