// Finds 50/50s: pairs of layouts that differ in a few cells, and that no number outside those cells can tell apart.
// One of each pair is lost however the game is played, so a guess that risks only such layouts costs nothing.
import { columnOf, rowOf, type Cell } from '@/lib/coordinates';
import { deduce, MINED, prove, SAFE, suppose, UNKNOWN, type Knowledge } from './knowledge';
import type { Weigh } from './lookAhead';

const LONGEST_SWAP = 12;
const SWAP_TRIES = 200;

/** Whether a mine here would always be half of a 50/50. Then the guess must come, and sooner may show something. */
export function isUnavoidable(knowledge: Knowledge, cell: Cell): boolean {
  const { around } = knowledge;
  const ifMined = suppose(knowledge);
  prove(ifMined, cell, MINED);
  if (deduce(ifMined) !== null || ifMined.safe.length === 0) return false;
  const { proved } = ifMined;
  const signOf = (other: Cell): number => (proved[other] === MINED ? 1 : -1);
  let tries = SWAP_TRIES;

  /** Adds cells that the mine decides, until swapping their mines and safe cells changes no number outside them. */
  function canHide(swap: readonly Cell[]): boolean {
    for (const member of swap) {
      for (const witness of around[member]) {
        if (proved[witness] === MINED || swap.includes(witness)) continue;
        const change = around[witness].reduce(
          (all, other) => all + (swap.includes(other) ? signOf(other) : 0),
          0,
        );
        if (change === 0) continue;
        if (swap.length === LONGEST_SWAP || tries-- < 0) return false;
        // Either the witness is itself in the swap, or a cell beside it makes up the difference.
        return [witness, ...around[witness]].some(
          (other) =>
            proved[other] !== knowledge.proved[other] &&
            (other === witness || signOf(other) * change < 0) &&
            !swap.includes(other) &&
            canHide([...swap, other]),
        );
      }
    }
    return swap.reduce((mines, member) => mines + signOf(member), 0) === 0;
  }
  return canHide([cell]);
}

type Offset = readonly [columns: number, rows: number];

/** A small 50/50 that may yet form. Its `walls` are the cells that could tell its two fillings apart. */
interface Shape<Place> {
  mined: Place[];
  safe: Place[];
  walls: Place[];
}

// prettier-ignore
const SHAPES: Shape<Offset>[] = [
  { mined: [[0, 0]], safe: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { mined: [[0, 0]], safe: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { mined: [[0, 0], [1, 1]], safe: [[1, 0], [0, 1]], walls: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** A shape that would be rarer than this, were its cells independent, is not worth counting. */
const RARE = 0.002;
/** Opening a wall is credited only for a 50/50 at least this likely. */
const WORTH_BREAKING = 0.025;

/** The shapes that could lie on the board, the likeliest first. */
function likelyShapes({ rules, proved }: Knowledge, odds: Float64Array): Shape<Cell>[] {
  const found: (Shape<Cell> & { roughChance: number })[] = [];
  for (let corner = 0; corner < odds.length; corner++) {
    if (proved[corner] !== UNKNOWN) continue;
    const [column, row] = [columnOf(rules, corner), rowOf(rules, corner)];
    const place = (offsets: readonly Offset[]): Cell[] =>
      offsets
        .filter(
          ([x, y]) => column + x >= 0 && column + x < rules.width && row + y >= 0 && row + y < rules.height,
        )
        .map(([x, y]) => corner + x + y * rules.width);
    for (const shape of SHAPES) {
      const walls = place(shape.walls);
      const walled = walls.reduce((chance, cell) => chance * odds[cell], 1);
      if (walled * odds[corner] < RARE) continue;
      const [mined, safe] = [place(shape.mined), place(shape.safe)];
      if (safe.length < shape.safe.length || [...mined, ...safe].some((cell) => proved[cell] !== UNKNOWN))
        continue;
      const roughChance = mined.reduce((chance, cell) => chance * odds[cell], walled);
      if (roughChance >= RARE) found.push({ mined, safe, walls, roughChance });
    }
  }
  return found.sort((a, b) => b.roughChance - a.roughChance);
}

/** For each cell, the part of its risk that lies in 50/50s, and so would be run later if not now. */
export function sunkRisks(
  knowledge: Knowledge,
  odds: Float64Array,
  weigh: Weigh,
  limit: number,
): Float64Array {
  const sunk = new Float64Array(odds.length);
  for (const { mined, safe, walls } of likelyShapes(knowledge, odds).slice(0, limit)) {
    const formed = suppose(knowledge);
    for (const cell of [...mined, ...walls]) prove(formed, cell, MINED);
    for (const cell of safe) prove(formed, cell, SAFE);
    const chance = weigh(formed)?.chance ?? 0;
    for (const cell of [...mined, ...safe, ...(chance > WORTH_BREAKING ? walls : [])])
      sunk[cell] = Math.min(sunk[cell] + chance, odds[cell], 1 - odds[cell]);
  }
  return sunk;
}
