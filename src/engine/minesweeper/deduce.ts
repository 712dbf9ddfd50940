// Proves cells safe or mined from one or two clues, before any counting.
import type { Cell } from '@/lib/coordinates';
import { isClue, MINED, needOf, prove, SAFE, UNKNOWN, unknownBeside, type Knowledge } from './knowledge';

/** If one clue's extra mines fill every cell that the other cannot see, the other's own cells are safe. */
function comparePair(knowledge: Knowledge, rich: Cell, poor: Cell, shared: number): boolean {
  const { around, unknownAround } = knowledge;
  const own = unknownAround[rich] - shared;
  if (needOf(knowledge, rich) - needOf(knowledge, poor) !== own) return false;
  if (own === 0 && unknownAround[poor] === shared) return false;
  for (const cell of around[rich]) if (!around[poor].includes(cell)) prove(knowledge, cell, MINED);
  for (const cell of around[poor]) if (!around[rich].includes(cell)) prove(knowledge, cell, SAFE);
  return true;
}

/** Compares a clue with each that shares a cell with it, until one comparison proves something. */
function compareWithOthers(knowledge: Knowledge, clue: Cell): void {
  const others: Cell[] = [];
  const shared: number[] = [];
  for (const cell of unknownBeside(knowledge, clue)) {
    for (const other of knowledge.around[cell]) {
      if (other === clue || !isClue(knowledge, other)) continue;
      const index = others.indexOf(other);
      if (index < 0) shared[others.push(other) - 1] = 1;
      else shared[index]++;
    }
  }
  const progressed = others.some(
    (other, index) =>
      comparePair(knowledge, clue, other, shared[index]) ||
      comparePair(knowledge, other, clue, shared[index]),
  );
  if (progressed) knowledge.changed.push(clue);
}

/**
 * Proves what follows from single clues and from pairs, as a player does. That settles most cells cheaply,
 * and cuts what is left into small regions. Returns a clue that cannot be met, or `null`.
 */
export function deduce(knowledge: Knowledge): Cell | null {
  const { around, changed, proved, unknownAround } = knowledge;
  const undecided = new Set<Cell>();

  function settleSingles(): Cell | null {
    for (let clue = changed.pop(); clue !== undefined; clue = changed.pop()) {
      const need = needOf(knowledge, clue);
      const room = unknownAround[clue];
      if (need < 0 || need > room) return clue;
      if (need > 0 && need < room) undecided.add(clue);
      else if (room > 0) {
        for (const cell of around[clue])
          if (proved[cell] === UNKNOWN) prove(knowledge, cell, need ? MINED : SAFE);
      }
    }
    return null;
  }

  let broken = settleSingles();
  for (const clue of undecided) {
    if (broken !== null) break;
    undecided.delete(clue);
    if (unknownAround[clue] > 0) compareWithOthers(knowledge, clue);
    broken = settleSingles();
  }
  return broken;
}
