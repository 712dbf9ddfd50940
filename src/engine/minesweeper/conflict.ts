// Says why no layout fits a position: a few numbers that cannot all be right, or else the count of mines.
import type { Cell } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { ok, type Result } from '@/lib/result';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { adviseOnMinefield, type MineAdvice } from './advice';
import { countRegion } from './countRegion';
import {
  cellsWhere,
  deduce,
  isClue,
  knowledgeOf,
  liveClues,
  nearestFirst,
  needOf,
  suppose,
  withNoneToSpare,
  type Knowledge,
} from './knowledge';
import { buildLattice } from './lattice';
import { findRegions } from './regions';

export type Conflict =
  /** One number, and the fewest and the most mines that can touch it. */
  | { code: 'number'; cell: Cell; fewest: number; most: number }
  /** Each could be right, but not all together. */
  | { code: 'numbers'; cells: Cell[] }
  /** The fewest and the most mines that the board can hold. Some counts between may not fit either. */
  | { code: 'total'; fewest: number; most: number };

type Finding = { advice: MineAdvice; conflict?: never } | { advice?: never; conflict: Conflict };

/** How many of the numbers nearest to the trouble to try. */
const REACHES = [4, 12, 32, 96];
const CONFLICT_STEPS = 200_000;

function conflictNear(knowledge: Knowledge, near: Cell): Conflict | undefined {
  const clash = (clues: readonly Cell[]): boolean =>
    findRegions(knowledge, clues).some((region) => {
      const lattice = buildLattice(region, { steps: CONFLICT_STEPS });
      return lattice !== null && countRegion(lattice) === null;
    });
  const nearest = nearestFirst(knowledge.rules, liveClues(knowledge), near);
  const enough = REACHES.map((reach) => nearest.slice(0, reach)).find(clash);
  return enough && { code: 'numbers', cells: withNoneToSpare(enough, clash) };
}

/** `undefined` where the numbers are too tangled to say more than that nothing fits. */
function conflictIn(knowledge: Knowledge): Conflict | undefined {
  const { rules, minesAround, unknownAround } = knowledge;
  const cell = cellsWhere(knowledge, (clue) => isClue(knowledge, clue)).find(
    (clue) => needOf(knowledge, clue) < 0 || needOf(knowledge, clue) > unknownAround[clue],
  );
  if (cell !== undefined)
    return { code: 'number', cell, fewest: minesAround[cell], most: minesAround[cell] + unknownAround[cell] };

  const deduced = suppose(knowledge);
  const broken = deduce(deduced);
  if (broken !== null) return conflictNear(knowledge, broken);

  let fewest = rules.mines - deduced.unknownMines;
  let most = fewest + deduced.unknownCells;
  for (const region of findRegions(deduced, liveClues(deduced))) {
    const lattice = buildLattice(region, { steps: CONFLICT_STEPS });
    if (!lattice) return undefined;
    const counted = countRegion(lattice);
    if (!counted) return conflictNear(knowledge, region[0].clues[0].cell);
    fewest += counted.fewest;
    most += counted.fewest + counted.logWays.length - 1 - sum(region.map(({ cells }) => cells.length));
  }
  return { code: 'total', fewest, most };
}

/** The advice in a position that someone has set up, or else what is wrong with it. */
export function examinePosition(position: FieldPosition, shownMines: readonly Cell[]): Result<Finding> {
  const advice = adviseOnMinefield(position, 0, shownMines);
  if (advice.ok) return ok({ advice: advice.value });
  const knowledge = knowledgeOf(position, shownMines);
  const conflict = conflictIn(knowledge);
  return conflict ? ok({ conflict }) : advice;
}
