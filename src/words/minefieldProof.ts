import { cellName, type Cell } from '@/lib/coordinates';
import type { ProofStep } from '@/rules/minesweeper/proof';
import type { FieldPosition } from '@/rules/minesweeper/types';
import type { Say } from './words';

// The steps that show why a cell in Minesweeper is safe, or a mine.

const KINDS = {
  full: 'full',
  fill: 'fill',
  pairSafe: 'pair',
  pairMine: 'pair',
  oneTwoOne: 'pair',
  oneTwoTwoOne: 'pair',
  countSafe: 'count',
  countMine: 'count',
  found: 'found',
  together: 'together',
  togetherWithCount: 'together',
} as const satisfies Record<ProofStep['rule'], string>;

/** "The 1-2-1 pattern". */
export const nameStep = (say: Say, { rule, pattern }: ProofStep): string =>
  pattern ? say('proof.name.pattern', { pattern }) : say(`proof.name.${KINDS[rule]}`);

/** "The 1 at B2 already touches its mine, so C1 is safe." */
export function describeStep(say: Say, step: ProofStep, { rules, cells }: FieldPosition): string {
  const { numbers, safe, mines } = step;
  const listed = (some: Cell[]): { cells: string; count: number } => ({
    cells: say.list(some.map((cell) => cellName(rules, cell))),
    count: some.length,
  });
  const numberAt = (cell: Cell): { number: number; at: string } => ({
    number: cells[cell],
    at: cellName(rules, cell),
  });
  const settled = [...safe, ...mines];
  switch (step.rule) {
    case 'full':
    case 'fill':
      return say(`proof.${step.rule}`, { ...numberAt(numbers[0]), ...listed(settled) });
    case 'pairSafe':
    case 'pairMine': {
      const { number: second, at: secondAt } = numberAt(numbers[1]);
      return say(`proof.${step.rule}`, {
        ...numberAt(numbers[0]),
        second,
        secondAt,
        inShared: step.inShared,
        ...listed(settled),
      });
    }
    case 'oneTwoOne':
    case 'oneTwoTwoOne':
      return say(`proof.${step.rule}`, { mines: listed(mines).cells, ...listed(safe) });
    case 'countSafe':
      return say('proof.countSafe', { left: step.left, ...listed(safe) });
    case 'countMine': {
      const { left, taken } = step;
      return say('proof.countMine', { left, taken, rest: left - taken, ...listed(mines) });
    }
    case 'found':
      return say('proof.found', { count: mines.length });
    case 'together':
    case 'togetherWithCount': {
      const claim = { cell: cellName(rules, settled[0]), fact: safe.length > 0 ? 'safe' : 'mine' };
      return step.rule === 'together'
        ? say('proof.together', { ...claim, count: numbers.length })
        : say('proof.togetherWithCount', { ...claim, mines: rules.mines });
    }
  }
}
