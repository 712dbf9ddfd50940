// Deals a minefield that needs no guess: deal, solve, and move a mine where the solver sticks. Dealing afresh
// alone almost never succeeds on a dense field.
import { cellCount, type Cell } from '@/lib/coordinates';
import { createRandom, pick, shuffled, type Random } from '@/lib/random';
import { fail, ok, unwrap, type Result } from '@/lib/result';
import { layoutOf, MINE, mineSites, numbersOf } from '@/rules/minesweeper/layout';
import { COVERED, type FieldRules, type MineLayout } from '@/rules/minesweeper/types';
import {
  blankKnowledge,
  deduce,
  isClue,
  knowledgeOf,
  learnNumber,
  MINED,
  nextSafeCell,
  UNKNOWN,
  type Knowledge,
} from './knowledge';
import { solve, type MineOdds } from './odds';

/**
 * Opens every cell that can be proved safe, and only those: `open` gives a cell's number.
 * Returns the odds where only guesses are left, or `null` once the field is clear.
 */
export function sweepSafeCells(
  knowledge: Knowledge,
  open: (cell: Cell) => number,
  onSolve?: () => void,
): MineOdds | null {
  for (;;) {
    deduce(knowledge);
    if (nextSafeCell(knowledge) === undefined) {
      if (knowledge.unknownCells === knowledge.unknownMines) return null;
      onSolve?.();
      const odds = unwrap(solve(knowledge));
      if (nextSafeCell(knowledge) === undefined) return odds;
    }
    for (const cell of knowledge.safe.splice(0)) learnNumber(knowledge, cell, open(cell));
  }
}

/** A step is one cell of a board, looked at once. Each look at a board also costs a fixed number. */
export const NO_GUESS_STEPS = 30_000_000;
const STEPS_A_LOOK = 1000;

/** Dealing afresh leaves every solvable layout equally likely, so it gets this share of the budget first. */
const DEALING_SHARE = 0.04;

interface Deal {
  rules: FieldRules;
  first: Cell;
  sites: Cell[];
  random: Random;
  spend: () => void;
}

/** Moves one mine from where the solver is stuck: further off if it can, and otherwise onto cleared ground. */
function moveMine({ sites, random }: Deal, stuck: Knowledge, numbers: Int8Array, mines: Cell[]): void {
  const { proved, around } = stuck;
  const touchesClue = (cell: Cell): boolean => around[cell].some((other) => isClue(stuck, other));
  const firstOf = (...choices: Cell[][]): Cell =>
    pick(random, choices.find((cells) => cells.length > 0) ?? []);

  const unproved = mines.filter((cell) => proved[cell] === UNKNOWN);
  const walls = mines.filter((cell) => proved[cell] === MINED && stuck.unknownAround[cell] > 0);
  const free = sites.filter((cell) => numbers[cell] !== MINE);
  const source = firstOf(unproved.filter(touchesClue), walls, unproved);
  const beyond = free.filter((cell) => proved[cell] === UNKNOWN && !touchesClue(cell));
  mines[mines.indexOf(source)] = firstOf(beyond, free, [source]);
}

/** Solves from the first cell, making up to `repairs` changes to get on. True only if it needed none. */
function solveThrough(deal: Deal, mines: Cell[], repairs: number): boolean {
  const { rules, first, spend } = deal;
  let numbers = numbersOf(rules, mines);
  let knowledge = blankKnowledge(rules);
  learnNumber(knowledge, first, numbers[first]);
  for (let made = 0; ; made++) {
    spend();
    if (!sweepSafeCells(knowledge, (cell) => numbers[cell], spend)) return made === 0;
    if (made === repairs) return false;
    moveMine(deal, knowledge, numbers, mines);
    numbers = numbersOf(rules, mines);
    const cells = knowledge.numbers.map((shown, cell) =>
      shown === COVERED || numbers[cell] === MINE ? COVERED : numbers[cell],
    );
    knowledge = knowledgeOf({ rules, cells });
  }
}

const REPAIRS_A_PASS = 100;

/** A layout that is proved solvable from its first cell with no guess: the solver has cleared it unchanged. */
export function noGuessLayout(
  rules: FieldRules,
  first: Cell,
  seed: number | Random,
  steps = NO_GUESS_STEPS,
): Result<MineLayout> {
  let left = steps;
  const spend = (): void => void (left -= cellCount(rules) + STEPS_A_LOOK);
  const random = typeof seed === 'number' ? createRandom(seed) : seed;
  const deal = { rules, first, sites: mineSites(rules, first), random, spend };
  let mines: Cell[] = [];
  for (let pass = 0; left > 0; pass++) {
    const dealing = left > steps * (1 - DEALING_SHARE);
    // Repairs can go round in a circle on a tiny field, so they too start afresh now and then.
    if (dealing || pass % rules.mines === 0) mines = shuffled(deal.random, deal.sites).slice(0, rules.mines);
    if (solveThrough(deal, mines, dealing ? 0 : Math.min(rules.mines, REPAIRS_A_PASS)))
      return ok(layoutOf(rules, mines));
  }
  return fail({ code: 'no-board-found' });
}
