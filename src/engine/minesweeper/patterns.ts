// The steps that a player can take by eye. Unlike `deduce`, each says what it rests on, and on no more than it must.
import { columnOf, rowOf, type Cell } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { ProofStep } from '@/rules/minesweeper/proof';
import {
  cellsWhere,
  isClue,
  liveClues,
  MINED,
  needOf,
  SAFE,
  UNKNOWN,
  unknownBeside,
  type Knowledge,
} from './knowledge';

/** A count over more numbers than this is no longer done by eye. */
const MOST_CLUES_IN_COUNT = 40;
const COUNT_TRIES = 5000;

const coveredBeside = (knowledge: Knowledge, clue: Cell): Cell[] =>
  knowledge.around[clue].filter((cell) => !isClue(knowledge, cell));

const thatAre = ({ proved }: Knowledge, fact: number, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => proved[cell] === fact);

/** For a clue that needs none of its unknown cells, or all of them. */
function byOneNumber(knowledge: Knowledge, clue: Cell): ProofStep {
  const [covered, unknown] = [coveredBeside(knowledge, clue), unknownBeside(knowledge, clue)];
  return needOf(knowledge, clue) === 0
    ? { rule: 'full', numbers: [clue], known: thatAre(knowledge, MINED, covered), safe: unknown, mines: [] }
    : { rule: 'fill', numbers: [clue], known: thatAre(knowledge, SAFE, covered), safe: [], mines: unknown };
}

function pairPattern({ rules, numbers }: Knowledge, rich: Cell, poor: Cell): ProofStep['pattern'] {
  const apart = (lineOf: typeof rowOf): number => Math.abs(lineOf(rules, rich) - lineOf(rules, poor));
  if (apart(columnOf) + apart(rowOf) !== 1 || numbers[poor] !== 1) return undefined;
  return ([undefined, '1-1', '1-2'] as const)[numbers[rich]];
}

function byTwoNumbers(knowledge: Knowledge, rich: Cell, poor: Cell): ProofStep[] {
  const [ofRich, ofPoor] = [coveredBeside(knowledge, rich), coveredBeside(knowledge, poor)];
  const richOwn = ofRich.filter((cell) => !ofPoor.includes(cell));
  const poorOwn = ofPoor.filter((cell) => !ofRich.includes(cell));
  const [ruledOut, found] = [thatAre(knowledge, SAFE, richOwn), thatAre(knowledge, MINED, poorOwn)];
  const inShared = knowledge.numbers[rich] - (richOwn.length - ruledOut.length);
  if (inShared <= 0 || inShared !== knowledge.numbers[poor] - found.length) return [];
  const pattern = pairPattern(knowledge, rich, poor);
  const pair = {
    ...(pattern && { pattern }),
    numbers: [rich, poor],
    known: [...ruledOut, ...found],
    shared: ofRich.filter((cell) => ofPoor.includes(cell)),
    inShared,
  };
  return [
    { ...pair, rule: 'pairSafe', safe: thatAre(knowledge, UNKNOWN, poorOwn), mines: [] },
    { ...pair, rule: 'pairMine', safe: [], mines: thatAre(knowledge, UNKNOWN, richOwn) },
  ];
}

/** With the places along the wall where the mines must be. */
const ROWS = [
  { rule: 'oneTwoOne', pattern: '1-2-1', digits: [1, 2, 1], minesAt: [0, 2] },
  { rule: 'oneTwoTwoOne', pattern: '1-2-2-1', digits: [1, 2, 2, 1], minesAt: [1, 2] },
] as const;

/** The rows of numbers that start at this clue, to the right or downwards, and whose 2s touch only the wall. */
function byRowOfNumbers(knowledge: Knowledge, first: Cell): ProofStep[] {
  const { rules, around } = knowledge;
  return ROWS.flatMap(({ rule, pattern, digits, minesAt }) =>
    [1, rules.width].flatMap((stride): ProofStep[] => {
      const numbers = range(digits.length).map((place) => first + place * stride);
      const isRow = numbers.every(
        (cell, place) =>
          knowledge.numbers[cell] === digits[place] && (place === 0 || around[cell].includes(cell - stride)),
      );
      if (!isRow) return [];
      const wall = [...new Set(numbers.slice(1, -1).flatMap((two) => coveredBeside(knowledge, two)))];
      wall.sort((a, b) => a - b);
      if (wall.length !== digits.length || wall.some((cell, place) => cell !== wall[0] + place * stride))
        return [];
      const mines = minesAt.map((place) => wall[place]);
      const touched = new Set(numbers.flatMap((clue) => coveredBeside(knowledge, clue)));
      return [
        {
          rule,
          pattern,
          numbers,
          known: [],
          mines,
          safe: [...touched].filter((cell) => !mines.includes(cell)),
        },
      ];
    }),
  );
}

/** Every step that this clue has a part in. Some may settle nothing new. */
export function stepsFrom(knowledge: Knowledge, clue: Cell): ProofStep[] {
  // A number that says it all by itself needs no pattern, and would be a poor example of one.
  const needsHelp = (cell: Cell): boolean =>
    isClue(knowledge, cell) &&
    needOf(knowledge, cell) > 0 &&
    needOf(knowledge, cell) < knowledge.unknownAround[cell];
  if (!needsHelp(clue)) return [byOneNumber(knowledge, clue)];
  const sharing = new Set(unknownBeside(knowledge, clue).flatMap((cell) => knowledge.around[cell]));
  return [
    ...(knowledge.numbers[clue] === 1 ? byRowOfNumbers(knowledge, clue) : []),
    ...[...sharing]
      .filter((other) => other !== clue && needsHelp(other))
      .flatMap((other) => [...byTwoNumbers(knowledge, clue, other), ...byTwoNumbers(knowledge, other, clue)]),
  ];
}

/** Steps by the count of mines left, set against numbers that share no unknown cell. */
export function stepsByCount(knowledge: Knowledge): ProofStep[] {
  const clues = liveClues(knowledge);
  if (clues.length > MOST_CLUES_IN_COUNT) return [];
  const { unknownMines: left, unknownCells, around } = knowledge;
  const covered = cellsWhere(knowledge, (cell) => !isClue(knowledge, cell));
  const [found, safe, unknown] = [MINED, SAFE, UNKNOWN].map((fact) => thatAre(knowledge, fact, covered));
  const steps: ProofStep[] = [];
  const choices: Cell[][] = [[]];
  for (const numbers of choices) {
    const inside = new Set(numbers.flatMap((clue) => unknownBeside(knowledge, clue)));
    const taken = sum(numbers.map((clue) => needOf(knowledge, clue)));
    const allSafe = taken === left;
    if (allSafe || left - taken === unknownCells - inside.size) {
      const outside = unknown.filter((cell) => !inside.has(cell));
      const touching = (cell: Cell): number => numbers.filter((clue) => around[clue].includes(cell)).length;
      const bears = (cell: Cell): boolean => (allSafe ? touching(cell) > 1 : touching(cell) !== 1);
      const count = { numbers, left, taken, known: [...found, ...safe.filter(bears)] };
      steps.push(
        allSafe
          ? { ...count, rule: 'countSafe', safe: outside, mines: [] }
          : { ...count, rule: 'countMine', safe: [], mines: outside },
      );
    } else if (choices.length < COUNT_TRIES) {
      const isApart = (clue: Cell): boolean =>
        clue > (numbers.at(-1) ?? -1) && !around[clue].some((cell) => inside.has(cell));
      choices.push(...clues.filter(isApart).map((clue) => [...numbers, clue]));
    }
  }
  return steps;
}
