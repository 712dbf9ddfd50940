import type { Cell } from '../../lib/coordinates';
import { needOf, UNKNOWN, type Knowledge } from './knowledge';

export interface Clue {
  cell: Cell;
  need: number;
  /** How many unknown cells it touches. */
  room: number;
  boxes: Box[];
}

/** Unknown cells that touch just the same clues. Only how many mines they hold matters, not which do. */
export interface Box {
  cells: Cell[];
  clues: Clue[];
}

/** Boxes linked by clues, in an order that keeps few clues half-done at a time. */
export type Region = Box[];

function linkClues(knowledge: Knowledge, clueCells: readonly Cell[]): Clue[] {
  const cluesOf = new Map<Cell, Clue[]>();
  const clues = clueCells.map((cell) => {
    const clue: Clue = {
      cell,
      need: needOf(knowledge, cell),
      room: knowledge.unknownAround[cell],
      boxes: [],
    };
    for (const other of knowledge.around[cell]) {
      if (knowledge.proved[other] !== UNKNOWN) continue;
      const earlier = cluesOf.get(other);
      if (earlier) earlier.push(clue);
      else cluesOf.set(other, [clue]);
    }
    return clue;
  });
  cluesOf.forEach((own, cell) => {
    const twin = own[0].boxes.find(
      (box) => box.clues.length === own.length && box.clues.every((clue, index) => clue === own[index]),
    );
    const box = twin ?? { cells: [], clues: own };
    box.cells.push(cell);
    if (!twin) for (const clue of own) clue.boxes.push(box);
  });
  return clues;
}

/** The linked clues, nearest first, so that the last is at a far end. */
function linkedTo(start: Clue): Clue[] {
  const linked = new Set([start]);
  for (const clue of linked) for (const box of clue.boxes) for (const other of box.clues) linked.add(other);
  return [...linked];
}

/** Always finishes the started clue that has the fewest boxes left. */
function sweepFrom(start: Clue): Region {
  const taken = new Set<Box>();
  const boxesLeft = new Map([[start, start.boxes.length]]);
  while (boxesLeft.size > 0) {
    let [next, fewest] = [start, Infinity];
    boxesLeft.forEach((left, clue) => {
      if (left < fewest) [next, fewest] = [clue, left];
    });
    for (const box of next.boxes) {
      if (taken.has(box)) continue;
      taken.add(box);
      for (const clue of box.clues) {
        const left = (boxesLeft.get(clue) ?? clue.boxes.length) - 1;
        if (left > 0) boxesLeft.set(clue, left);
        else boxesLeft.delete(clue);
      }
    }
  }
  return [...taken];
}

/** Splits the unknown cells beside these clues into regions that share nothing but the total of mines. */
export function findRegions(knowledge: Knowledge, clueCells: readonly Cell[]): Region[] {
  const regions: Region[] = [];
  const unvisited = new Set(linkClues(knowledge, clueCells));
  for (const clue of unvisited) {
    const linked = linkedTo(clue);
    for (const other of linked) unvisited.delete(other);
    regions.push(sweepFrom(linked[linked.length - 1]));
  }
  return regions;
}
