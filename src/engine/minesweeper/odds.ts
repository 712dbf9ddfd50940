// Each cell's chance of a mine: deduce, split into regions, count each, and share the mines among them.
import { cellName, type Cell } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import { chanceOf, countRegion, writeOdds, type CountedRegion } from './countRegion';
import { writeEstimate } from './estimate';
import { deduce, liveClues, MINED, prove, SAFE, UNKNOWN, type Knowledge } from './knowledge';
import { buildLattice, type StepsLeft } from './lattice';
import { findRegions, type Region } from './regions';
import { logChoose, shareMines, type MineWays } from './shareMines';

export interface MineOdds {
  exact: boolean;
  /** Each cell's chance of holding a mine. It is 0 or 1 only where that is proved, even in an estimate. */
  odds: Float64Array;
  /** The natural logarithm of the number of layouts that fit, or `null` in an estimate. */
  logLayouts: number | null;
}

const ODDS_STEPS = 12_000_000;

const unmetNear = ({ rules }: Knowledge, cell: Cell): Failure =>
  fail({ code: 'contradiction', why: 'numbers', cell: cellName(rules, cell) });

const unmetTotal = ({ rules }: Knowledge): Failure =>
  fail({ code: 'contradiction', why: 'mineCount', mines: rules.mines });

/** The ways for the cells that touch no clue to hold whatever the regions may leave them. */
function waysOfRest(cells: number, mines: number, regions: readonly MineWays[]): MineWays {
  const left = mines - sum(regions.map((region) => region.fewest));
  const fewest = Math.max(0, left - sum(regions.map((region) => region.logWays.length - 1)));
  const counts = range(Math.max(0, Math.min(cells, left) - fewest + 1));
  return { fewest, logWays: counts.map((extra) => logChoose(cells, fewest + extra)) };
}

function finishExactly(knowledge: Knowledge, regions: CountedRegion[], odds: Float64Array): Result<MineOdds> {
  const { proved, unknownCells, unknownMines } = knowledge;
  const cells =
    unknownCells - sum(regions.map(({ lattice }) => sum(lattice.region.map((group) => group.cells.length))));
  const rest = waysOfRest(cells, unknownMines, regions);
  const sharing = rest.logWays.length > 0 && shareMines([...regions, rest], unknownMines);
  if (!sharing) return unmetTotal(knowledge);

  const restShares = sharing.shares[regions.length];
  const restOdds = chanceOf(
    sum(restShares.map((share, extra) => share * (rest.fewest + extra))),
    sum(restShares.map((share, extra) => share * (cells - rest.fewest - extra))),
  );
  for (let cell = 0; cell < odds.length; cell++) if (proved[cell] === UNKNOWN) odds[cell] = restOdds;
  regions.forEach((region, index) => writeOdds(region, sharing.shares[index], odds));
  return ok({ exact: true, odds, logLayouts: sharing.logLayouts });
}

function weigh(knowledge: Knowledge, budget: StepsLeft): Result<MineOdds> {
  const { proved, unknownMines, unknownCells } = knowledge;
  if (unknownMines < 0 || unknownMines > unknownCells) return unmetTotal(knowledge);
  const clues = liveClues(knowledge);
  const counted: CountedRegion[] = [];
  const tangled: Region[] = [];
  // Smallest first, so that one tangle does not spend what would have counted all the others.
  for (const region of findRegions(knowledge, clues).sort((a, b) => a.length - b.length)) {
    const lattice = buildLattice(region, budget);
    const count = lattice && countRegion(lattice);
    if (count) counted.push(count);
    else if (lattice) return unmetNear(knowledge, region[0].clues[0].cell);
    else tangled.push(region);
  }

  const odds = new Float64Array(proved.length);
  for (let cell = 0; cell < odds.length; cell++) if (proved[cell] === MINED) odds[cell] = 1;
  if (tangled.length === 0) return finishExactly(knowledge, counted, odds);
  const broken = writeEstimate(knowledge, counted, tangled, odds);
  return broken === null ? ok({ exact: false, odds, logLayouts: null }) : unmetNear(knowledge, broken);
}

/** The odds, with every layout that fits taken as equally likely. Whatever they prove is added to the knowledge. */
export function solve(knowledge: Knowledge, budget: StepsLeft = { steps: ODDS_STEPS }): Result<MineOdds> {
  const broken = deduce(knowledge);
  if (broken !== null) return unmetNear(knowledge, broken);
  const result = weigh(knowledge, budget);
  if (!result.ok) return result;
  const { odds } = result.value;
  for (let cell = 0; cell < odds.length; cell++) {
    if (odds[cell] === 0 || odds[cell] === 1) prove(knowledge, cell, odds[cell] ? MINED : SAFE);
  }
  return result;
}
