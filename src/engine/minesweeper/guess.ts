// Chooses a guess: by a full search where few layouts are left, else a 50/50 that must come, else by looking ahead.
// The method follows David Hill's JSMinesweeper.
import type { Cell } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { bestEndgameGuess, ENDGAME_LAYOUTS } from './endgame';
import { isUnavoidable, sunkRisks } from './fiftyFifty';
import { cellsWhere, MINED, touchesClue, UNKNOWN, unknownBeside, type Knowledge } from './knowledge';
import { isDead, lookAhead, weigher } from './lookAhead';
import type { MineOdds } from './odds';

const ENDGAME_CELLS = 64;
/** A cell is worth looking into if it is at least this safe, as a share of the safest. */
const NEARLY_SAFEST = 0.9;
/** Each look-ahead solves the whole board several times, so a larger board gets fewer. */
const LOOK_AHEAD_CELLS = 30 * 480;
/** With more undecided cells than this beside the numbers, those solves can take most of a second, so there are none. */
const LONGEST_FRONT = 300;
const UNTOUCHED_CANDIDATES = 10;
/** A guess in a smaller area than this opens little, and the count of mines may settle it for nothing at the end. */
const ROOMY = 8;
/** How much of the risk that lies in 50/50s is forgiven. */
const SUNK_WEIGHT = 0.9;
const TINY = 1e-9;

/** Splits the unknown cells into areas, so that no number, open or yet to be, sees into two. */
function areasOf({ around, proved }: Knowledge, unknown: readonly Cell[]): Cell[][] {
  const reached = new Uint8Array(proved.length);
  const areas: Cell[][] = [];
  for (const start of unknown) {
    if (reached[start]) continue;
    reached[start] = 1;
    const linked = [start];
    for (const cell of linked) {
      for (const other of around[cell]) {
        if (reached[other] || proved[other] === MINED) continue;
        if (proved[cell] !== UNKNOWN && proved[other] !== UNKNOWN) continue;
        reached[other] = 1;
        linked.push(other);
      }
    }
    areas.push(linked.filter((cell) => proved[cell] === UNKNOWN));
  }
  return areas;
}

/** An area whose count of mines is settled is a small game by itself, which nothing elsewhere will help. */
function guessInClosedArea(
  knowledge: Knowledge,
  odds: Float64Array,
  areas: readonly Cell[][],
): Cell | undefined {
  for (const area of areas) {
    const mines = sum(area.map((cell) => odds[cell]));
    if (area.length > ENDGAME_CELLS || Math.abs(mines - Math.round(mines)) > TINY) continue;
    const guess = bestEndgameGuess(knowledge, area, Math.round(mines));
    if (guess !== undefined) return guess;
  }
  return undefined;
}

/** The nearly safest cells, the safest first. Of those that touch no clue, the few likeliest to tell something. */
function shortlist(
  knowledge: Knowledge,
  cells: readonly Cell[],
  odds: Float64Array,
  safetyOf: (cell: Cell) => number,
): Cell[] {
  const safest = cells.reduce((best, cell) => Math.max(best, safetyOf(cell)), 0);
  const nearlySafest = cells.filter((cell) => safetyOf(cell) >= safest * NEARLY_SAFEST);
  const touched = new Set(cells.filter((cell) => touchesClue(knowledge, cell)));
  const untouched = nearlySafest
    .filter((cell) => !touched.has(cell))
    .map((cell) => {
      const beside = unknownBeside(knowledge, cell);
      const zeroChance = beside.reduce((all, other) => all * (1 - odds[other]), 1);
      const isPromising = beside.length <= 3 || beside.some((other) => touched.has(other));
      return { cell, promise: zeroChance + Number(isPromising) };
    })
    .sort((a, b) => b.promise - a.promise)
    .slice(0, UNTOUCHED_CANDIDATES)
    .map(({ cell }) => cell);
  return [...nearlySafest.filter((cell) => touched.has(cell)), ...untouched].sort(
    (a, b) => safetyOf(b) - safetyOf(a),
  );
}

export function bestGuess(knowledge: Knowledge, { odds, logLayouts }: MineOdds): Cell {
  const unknown = cellsWhere(knowledge, (cell) => knowledge.proved[cell] === UNKNOWN);
  const front = unknown.filter((cell) => touchesClue(knowledge, cell));
  if (logLayouts === null || front.length > LONGEST_FRONT)
    return shortlist(knowledge, unknown, odds, (cell) => 1 - odds[cell])[0];

  const areas = areasOf(knowledge, unknown);
  const isEndgame = logLayouts <= Math.log(ENDGAME_LAYOUTS) && unknown.length <= ENDGAME_CELLS;
  const searched =
    (isEndgame ? bestEndgameGuess(knowledge, areas.flat(), knowledge.unknownMines) : undefined) ??
    (areas.length > 1 ? guessInClosedArea(knowledge, odds, areas) : undefined);
  if (searched !== undefined) return searched;

  const weigh = weigher(logLayouts);
  const limit = Math.max(3, Math.floor(LOOK_AHEAD_CELLS / odds.length));
  const sunk = sunkRisks(knowledge, odds, weigh, limit);
  const safetyOf = (cell: Cell): number => 1 - odds[cell] + SUNK_WEIGHT * sunk[cell];
  const living = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => !isDead(knowledge, cell));
  const alive = living(unknown);
  const unavoidable = alive.filter(
    (cell) => odds[cell] < 0.5 + TINY && touchesClue(knowledge, cell) && isUnavoidable(knowledge, cell),
  );
  const roomy = living(areas.filter((area) => area.length >= ROOMY).flat());
  const pool = [unavoidable, roomy, alive].find((cells) => cells.length > 0) ?? unknown;
  const candidates = shortlist(knowledge, pool, odds, safetyOf).slice(0, limit);

  let best = { cell: candidates[0], score: 0, followers: [] as Cell[] };
  for (const cell of candidates) {
    const credit = safetyOf(cell) / (1 - odds[cell]);
    const prospect = lookAhead(knowledge, cell, 1 - odds[cell], weigh, (best.score + TINY) / credit);
    if (prospect) best = { cell, score: prospect.score * credit, followers: prospect.followers };
  }
  // If a safer cell would come next in any case, it may as well come first.
  return best.followers.reduce(
    (first, cell) => (odds[cell] < odds[first] - TINY && pool.includes(cell) ? cell : first),
    best.cell,
  );
}
