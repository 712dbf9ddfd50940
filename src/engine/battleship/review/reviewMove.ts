// Grades a move by comparing its chances with those that it passed over.
import { cellName, cellNamed, type Cell } from '../../../lib/coordinates';
import { ok, type Result } from '../../../lib/result';
import type { Game, Position, Report, Seat } from '../../../rules/battleship/types';
import { VolleyPlan } from '../admiral/volley';
import { openCells } from '../evidence/evidence';
import { analyseChecked, type PositionAnalysis } from '../odds';
import type { Grade, ShotReview } from '../types';
import { movesToReview } from './movesToReview';

/** A shot this close to the likeliest is as good as it. */
const BEST_SHARE = 0.97;
/** The same, in chance, where the odds are estimates. It never excuses less than `GOOD_SHARE`. */
const ESTIMATE_MARGIN = 0.01;
const GOOD_SHARE = 0.75;
const WEAK_SHARE = 0.4;

/** The shots that the Admiral might have made too, in any order within the volley. */
function sharedWithAdmiral(
  analysis: PositionAnalysis,
  volley: Cell[],
): { shared: Set<Cell>; instead: Cell[] } {
  const plan = new VolleyPlan(analysis);
  const shared = new Set<Cell>();
  while (shared.size < volley.length) {
    const shortlist = plan.shortlist();
    const choices = new Set(shortlist);
    // A certain hit can wait, so the plan moves on past those that the volley leaves.
    const next =
      volley.find((cell) => choices.has(cell)) ?? shortlist.find((cell) => analysis.chances[cell] === 1);
    if (next === undefined) return { shared, instead: shortlist };
    if (volley.includes(next)) shared.add(next);
    if (shared.size < volley.length) plan.take(next);
  }
  return { shared, instead: [] };
}

function gradeOf(accuracy: number, isBest: boolean): Grade {
  if (accuracy === 0) return 'wasted';
  if (isBest) return 'best';
  if (accuracy >= GOOD_SHARE) return 'good';
  return accuracy >= WEAK_SHARE ? 'weak' : 'poor';
}

/** Grades each shot of one move, a single shot or a volley, on what was known before the move. */
export function reviewMove(before: Position, move: readonly Report[]): Result<ShotReview[]> {
  const analysis = analyseChecked(before);
  if (!analysis.ok) return analysis;
  const { chances, counter, constraints } = analysis.value;
  const { rules } = before;
  const volley = move.map(({ cell }) => cellNamed(rules, cell));
  const { shared, instead } = sharedWithAdmiral(analysis.value, volley);

  const fired = new Set(volley);
  const passedOver = openCells(constraints.evidence).filter((cell) => !fired.has(cell));
  const doubtful = passedOver.filter((cell) => chances[cell] < 1);
  const likelier = (a: Cell, b: Cell): Cell => (chances[b] > chances[a] ? b : a);

  return ok(
    volley.map((cell, index): ShotReview => {
      const chance = chances[cell];
      const likeliest = passedOver.reduce(likelier, cell);
      const rival = doubtful.reduce(likelier, cell);
      // The Admiral gives up a little chance for a better pattern, so a player may give up as much.
      const bar = instead.reduce((least, other) => Math.min(least, chances[other]), chances[rival]);
      const margin = counter ? 0 : Math.min(ESTIMATE_MARGIN, (1 - GOOD_SHARE) * chances[rival]);
      // A salvo must use every gun, even when no cell that could hold a ship is left for it.
      const isForced = chances[likeliest] === 0;
      const isBest =
        isForced || (chance > 0 && (shared.has(cell) || chance + margin >= BEST_SHARE * chances[rival]));
      const accuracy = isBest ? 1 : chance && Math.min(1, chance / bar);
      const review: ShotReview = {
        cell: move[index].cell,
        chance,
        likeliest: cellName(rules, likeliest),
        likeliestChance: chances[likeliest],
        grade: gradeOf(accuracy, isBest),
        accuracy,
        hit: move[index].outcome !== 'miss',
        exact: counter !== null,
      };
      if (rival === likeliest || rival === cell) return review;
      return { ...review, rival: { cell: cellName(rules, rival), chance: chances[rival] } };
    }),
  );
}

/** The review of each of one seat's moves, in order, as it is worked out. */
export function* reviewGame(
  game: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
): Generator<Result<ShotReview[]>> {
  for (const move of movesToReview(game, seat)) yield reviewMove(...move);
}
