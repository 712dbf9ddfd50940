// What has been seen and proved about a minefield, updated in place as cells open.
import { cellCount, distanceBetween, neighbours, type Cell, type Size } from '@/lib/coordinates';
import { keeping, range } from '@/lib/lists';
import { COVERED, type FieldPosition, type FieldRules } from '@/rules/minesweeper/types';

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;

/** A position and what has been proved about it. It only grows, so one of these can follow a whole game. */
export interface Knowledge {
  rules: FieldRules;
  around: readonly (readonly Cell[])[];
  /** Each cell's number, or `COVERED`. An open cell is a clue. */
  numbers: Int8Array;
  proved: Uint8Array;
  unknownAround: Int8Array;
  minesAround: Int8Array;
  unknownCells: number;
  unknownMines: number;
  /** Every cell that was proved safe while covered. Some may have been opened since. */
  safe: Cell[];
  /** Clues whose surroundings changed since they were last looked at. */
  changed: Cell[];
}

const keptTable = keeping<Cell[][]>(1);

const neighbourTable = (size: Size): readonly (readonly Cell[])[] =>
  keptTable(`${size.width}x${size.height}`, () =>
    range(cellCount(size)).map((cell) => neighbours(size, cell)),
  );

export const isClue = ({ numbers }: Knowledge, cell: Cell): boolean => numbers[cell] !== COVERED;

/** How many mines a clue has among its unknown neighbours. */
export const needOf = ({ numbers, minesAround }: Knowledge, clue: Cell): number =>
  numbers[clue] - minesAround[clue];

export const unknownBeside = ({ around, proved }: Knowledge, cell: Cell): Cell[] =>
  around[cell].filter((other) => proved[other] === UNKNOWN);

export const touchesClue = (knowledge: Knowledge, cell: Cell): boolean =>
  knowledge.around[cell].some((other) => isClue(knowledge, other));

export function prove(knowledge: Knowledge, cell: Cell, fact: typeof SAFE | typeof MINED): void {
  const { around, numbers, proved, unknownAround, minesAround, changed } = knowledge;
  if (proved[cell] !== UNKNOWN) return;
  proved[cell] = fact;
  knowledge.unknownCells--;
  if (fact === MINED) knowledge.unknownMines--;
  else if (numbers[cell] === COVERED) knowledge.safe.push(cell);
  for (const other of around[cell]) {
    unknownAround[other]--;
    if (fact === MINED) minesAround[other]++;
    if (numbers[other] !== COVERED) changed.push(other);
  }
}

export function learnNumber(knowledge: Knowledge, cell: Cell, number: number): void {
  knowledge.numbers[cell] = number;
  knowledge.changed.push(cell);
  prove(knowledge, cell, SAFE);
}

export function knowledgeOf({ rules, cells }: FieldPosition, shownMines: readonly Cell[] = []): Knowledge {
  const count = cellCount(rules);
  const around = neighbourTable(rules);
  const numbers = Int8Array.from(cells);
  const proved = new Uint8Array(count);
  const unknownAround = new Int8Array(count);
  const changed: Cell[] = [];
  let unknownCells = 0;
  for (let cell = 0; cell < count; cell++) {
    if (numbers[cell] === COVERED) {
      unknownCells++;
      for (const other of around[cell]) unknownAround[other]++;
    } else {
      proved[cell] = SAFE;
      changed.push(cell);
    }
  }
  const minesAround = new Int8Array(count);
  const unknownMines = rules.mines;
  const knowledge: Knowledge = {
    rules,
    around,
    numbers,
    proved,
    unknownAround,
    minesAround,
    unknownCells,
    unknownMines,
    safe: [],
    changed,
  };
  for (const mine of shownMines) prove(knowledge, mine, MINED);
  return knowledge;
}

export const blankKnowledge = (rules: FieldRules): Knowledge =>
  knowledgeOf({ rules, cells: new Int8Array(cellCount(rules)).fill(COVERED) });

/** A copy to try a supposition on. Its `safe` list starts empty, and so holds only what follows from that. */
export const suppose = (knowledge: Knowledge): Knowledge => ({
  ...knowledge,
  numbers: knowledge.numbers.slice(),
  proved: knowledge.proved.slice(),
  unknownAround: knowledge.unknownAround.slice(),
  minesAround: knowledge.minesAround.slice(),
  safe: [],
  changed: [...knowledge.changed],
});

/** A covered cell that is proved safe, the latest proved first. */
export function nextSafeCell(knowledge: Knowledge): Cell | undefined {
  const { safe } = knowledge;
  while (safe.length > 0 && isClue(knowledge, safe[safe.length - 1])) safe.pop();
  return safe.at(-1);
}

export function cellsWhere({ numbers }: Knowledge, test: (cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < numbers.length; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

/** The clues that still touch an unknown cell. */
export const liveClues = (knowledge: Knowledge): Cell[] =>
  cellsWhere(knowledge, (cell) => isClue(knowledge, cell) && knowledge.unknownAround[cell] > 0);

export const nearestFirst = (size: Size, cells: readonly Cell[], near: Cell): Cell[] =>
  [...cells].sort((a, b) => distanceBetween(size, a, near) - distanceBetween(size, b, near));

/** Drops each clue, the last first, if the rest are enough without it. Those left are in the board's order. */
export const withNoneToSpare = (
  clues: readonly Cell[],
  isEnough: (clues: readonly Cell[]) => boolean,
): Cell[] =>
  clues
    .reduceRight(
      (kept, clue) => {
        const fewer = kept.filter((other) => other !== clue);
        return isEnough(fewer) ? fewer : kept;
      },
      [...clues],
    )
    .sort((a, b) => a - b);

// Proves cells safe or mined from one or two clues, before any counting.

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
