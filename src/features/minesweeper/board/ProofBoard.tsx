import { useMemo, type ReactNode } from 'react';
import { ALWAYS_WHOLE } from '@/components/Grid/geometry';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { cellAt, columnOf, neighbours, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { clamp } from '@/lib/lists';
import type { ProofStep } from '@/rules/minesweeper/proof';
import type { Claim } from '@/store/minesweeper/proof';
import styles from './cells.module.less';
import { facesOf, FieldGrid, lookOfFace, lookWithRisk, noted, shadeOfFace } from './FieldGrid';

/** Enough of the board to know the place again. */
const LEAST_SIDE = 6;

interface Part extends Size {
  column: number;
  row: number;
}

/** The part of the board that holds these steps' numbers, every cell that those touch, and what they settle. */
function partFor(size: Size, steps: readonly ProofStep[]): Part {
  const cells = steps.flatMap(({ numbers, safe, mines }) => [
    ...numbers.flatMap((clue) => [clue, ...neighbours(size, clue)]),
    ...safe,
    ...mines,
  ]);
  function span(lineOf: typeof rowOf, lines: number): [number, number] {
    const first = cells.reduce((least, cell) => Math.min(least, lineOf(size, cell)), lines);
    const end = cells.reduce((most, cell) => Math.max(most, lineOf(size, cell) + 1), 0);
    const length = Math.min(lines, Math.max(end - first, LEAST_SIDE));
    return [clamp(Math.floor((first + end - length) / 2), 0, lines - length), length];
  }
  const [[column, width], [row, height]] = [span(columnOf, size.width), span(rowOf, size.height)];
  return { column, row, width, height };
}

/** A close-up with one step's cells marked, and what the earlier steps found. Flags prove nothing, and are left out. */
export function ProofBoard({
  claim,
  steps,
  index,
}: {
  claim: Claim;
  steps: ProofStep[];
  index: number;
}): ReactNode {
  const say = useSay();
  const { rules, cells } = claim.position;
  const step = steps[index];
  // The view stays still from step to step, if they all fit in it.
  const part = useMemo(() => {
    const all = partFor(rules, steps);
    return Math.max(all.width, all.height) <= ALWAYS_WHOLE ? all : partFor(rules, [step]);
  }, [rules, steps, step]);
  const soFar = steps.slice(0, index + 1);
  const safe = new Set(soFar.flatMap((each) => each.safe));
  const mines = new Set([...claim.shownMines, ...soFar.flatMap((each) => each.mines)]);
  const [numbers, settled] = [new Set(step.numbers), new Set([...step.safe, ...step.mines])];
  const [first] = settled;

  const onBoard = (cell: Cell): Cell =>
    cellAt(rules, part.column + columnOf(part, cell), part.row + rowOf(part, cell));
  const faceOf = facesOf(cells);

  function lookOf(cell: Cell): CellLook {
    const isFound = safe.has(cell) || mines.has(cell);
    const look = isFound
      ? lookWithRisk(say, 'covered', Number(mines.has(cell)), true)
      : lookOfFace(say, faceOf(cell));
    const marked = (mark: 'shared' | 'settled'): CellLook => ({
      state: say(`proof.${mark}`, { state: look.state }),
      className: classNames(look.className, styles[mark]),
    });
    if (numbers.has(cell)) return noted(say, look, 'proof');
    if (settled.has(cell)) return marked('settled');
    return 'shared' in step && step.shared.includes(cell) ? marked('shared') : look;
  }

  return (
    <FieldGrid
      key={Object.values(part).join()}
      size={part}
      corner={part}
      partOf={rules}
      lookOf={(cell) => lookOf(onBoard(cell))}
      shadeOf={(cell) => shadeOfFace(faceOf(onBoard(cell)))}
      follow={cellAt(part, columnOf(rules, first) - part.column, rowOf(rules, first) - part.row)}
    />
  );
}
