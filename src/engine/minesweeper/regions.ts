// Splits the undecided cells into independent regions, ordered so that each is narrow to count.
import type { Cell } from '@/lib/coordinates';
import { needOf, UNKNOWN, type Knowledge } from './knowledge';

export interface Clue {
  cell: Cell;
  need: number;
  /** How many unknown cells it touches. */
  room: number;
  groups: CellGroup[];
}

/** Unknown cells that touch just the same clues. Only how many mines they hold matters, not which do. */
interface CellGroup {
  cells: Cell[];
  clues: Clue[];
}

/** Groups linked by clues, in an order that keeps few clues half-done at a time. */
export type Region = CellGroup[];

function linkClues(knowledge: Knowledge, clueCells: readonly Cell[]): Clue[] {
  const cluesOf = new Map<Cell, Clue[]>();
  const clues = clueCells.map((cell) => {
    const clue: Clue = {
      cell,
      need: needOf(knowledge, cell),
      room: knowledge.unknownAround[cell],
      groups: [],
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
    const twin = own[0].groups.find(
      (group) => group.clues.length === own.length && group.clues.every((clue, index) => clue === own[index]),
    );
    const group = twin ?? { cells: [], clues: own };
    group.cells.push(cell);
    if (!twin) for (const clue of own) clue.groups.push(group);
  });
  return clues;
}

/** The linked clues, nearest first, so that the last is at a far end. */
function linkedTo(start: Clue): Clue[] {
  const linked = new Set([start]);
  for (const clue of linked)
    for (const group of clue.groups) for (const other of group.clues) linked.add(other);
  return [...linked];
}

/** Always finishes the started clue that has the fewest groups left. */
function sweepFrom(start: Clue): Region {
  const taken = new Set<CellGroup>();
  const groupsLeft = new Map([[start, start.groups.length]]);
  while (groupsLeft.size > 0) {
    let [next, fewest] = [start, Infinity];
    groupsLeft.forEach((left, clue) => {
      if (left < fewest) [next, fewest] = [clue, left];
    });
    for (const group of next.groups) {
      if (taken.has(group)) continue;
      taken.add(group);
      for (const clue of group.clues) {
        const left = (groupsLeft.get(clue) ?? clue.groups.length) - 1;
        if (left > 0) groupsLeft.set(clue, left);
        else groupsLeft.delete(clue);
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
