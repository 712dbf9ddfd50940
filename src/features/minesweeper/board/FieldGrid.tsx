import { lruMemoize, weakMapMemoize } from '@reduxjs/toolkit';
import type { ReactNode } from 'react';
import { ALWAYS_WHOLE } from '@/components/Grid/geometry';
import { Grid, turnBoard, type TurnableProps } from '@/components/Grid/Grid';
import type { Shade } from '@/components/Grid/PanTools';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import type { Cell, Size } from '@/lib/coordinates';
import { COVERED } from '@/rules/minesweeper/types';
import type { Face } from '@/rules/minesweeper/view';
import type { PositionFace } from '@/store/minesweeper/position';
import type { Say } from '@/words/words';
import styles from './cells.module.less';
import { riskValues } from './odds';
import { useFieldSettings } from './useFieldSettings';

const CLASSES: Record<Exclude<Face, number>, string> = {
  covered: styles.covered,
  flagged: classNames(styles.covered, styles.flagged),
  question: classNames(styles.covered, styles.question),
  mine: styles.mine,
  exploded: styles.exploded,
  'wrong-flag': styles.wrongFlag,
};

/** The upper limit of each shade between safe and certain. */
const RISK_BANDS = [0.1, 0.25, 0.45, 0.7, 1];

export const isCovered = (face: Face): boolean => face === 'covered' || face === 'question';

interface Marks {
  flags?: readonly Cell[];
  shownMines?: readonly Cell[];
}

/** What each cell of a position shows. */
export function facesOf(cells: ArrayLike<number>, marks: Marks = {}): (cell: Cell) => PositionFace {
  const [flags, mines] = [new Set(marks.flags), new Set(marks.shownMines)];
  return (cell) => {
    if (cells[cell] !== COVERED) return cells[cell];
    return mines.has(cell) ? 'mine' : flags.has(cell) ? 'flagged' : 'covered';
  };
}

/** A board has thousands of cells and few faces, so each face is worded once. */
export const lookOfFace = weakMapMemoize((say: Say, face: Face): CellLook =>
  typeof face === 'number'
    ? { state: `${face}`, className: styles[`number${face}`], text: face ? `${face}` : undefined }
    : {
        state: say(`mineCell.${face}`),
        className: CLASSES[face],
        text: face === 'question' ? '?' : undefined,
      },
);

function riskFigure(say: Say, risk: number): string {
  if (risk < 0.01) return say('mineCell.figureUnder', { percent: 1 });
  if (risk > 0.99) return say('mineCell.figureOver', { percent: 99 });
  return say('mineCell.figure', { percent: Math.round(100 * risk) });
}

/** Most covered cells share one of a few chances, so the latest looks are kept. */
const coveredLook = lruMemoize(
  (say: Say, face: Face, risk: number, exact: boolean, isFar: boolean): CellLook => {
    const { state } = lookOfFace(say, face);
    const className = classNames(styles.covered, face === 'flagged' && styles.flagged);
    if (risk === 0 || risk === 1) {
      const kind = risk === 0 ? 'safe' : 'certain';
      return { state: say(`mineCell.${kind}`, { state }), className: classNames(className, styles[kind]) };
    }
    return {
      state: say('mineCell.risk', { state, ...riskValues(say, risk, exact) }),
      className: classNames(className, styles[`risk${RISK_BANDS.findIndex((limit) => risk < limit) + 1}`]),
      text: isFar || face === 'flagged' ? undefined : riskFigure(say, risk),
    };
  },
  { maxSize: 16 },
);

/** A covered cell with its chance of a mine. A flag stays in view, over the colour. Cells far from any number have no figures. */
export const lookWithRisk = (say: Say, face: Face, risk: number, exact: boolean, isFar = false): CellLook =>
  typeof face === 'number' ? lookOfFace(say, face) : coveredLook(say, face, risk, exact, isFar);

/** Rings a cell, and says why in its label. */
export const noted = (say: Say, look: CellLook, note: 'last' | 'chosen' | 'advised' | 'proof'): CellLook => ({
  ...look,
  state: say(`mineCell.${note}`, { state: look.state }),
  className: classNames(look.className, styles[note]),
});

export const pressed = (look: CellLook): CellLook => ({ state: look.state, className: styles.number0 });

export const shadeOfFace = (face: Face): Shade | null =>
  typeof face === 'number' ? null : isCovered(face) ? 'spent' : 'alarm';

export const isTurned = ({ width, height }: Size, upright: boolean): boolean =>
  upright && width > Math.max(height, ALWAYS_WHOLE);

interface Props extends Omit<TurnableProps, 'label' | 'cellSize' | 'snug'> {
  /** For a close-up: the whole board. It is turned as that is, and always fills its room. */
  partOf?: Size;
}

/** Any minefield's grid: in the player's look and cell size, and turned if it is too wide for an upright phone. */
export function FieldGrid({ className, partOf, ...props }: Props): ReactNode {
  const say = useSay();
  const [{ classicLook, cellSize }] = useFieldSettings();
  const [upright, sideways] = [useViewport('upright'), useViewport('sideways')];
  const turned = isTurned(partOf ?? props.size, upright);
  const board = {
    ...props,
    label: say('minefield.name'),
    className: classNames(styles.field, classicLook && styles.classic, className),
    cellSize: typeof cellSize === 'number' && !partOf ? cellSize : undefined,
    snug: upright || sideways,
  };
  // The cursor, the pan and the zoom mean nothing once either of these changes.
  return <Grid key={`${turned} ${cellSize}`} {...(turned ? turnBoard(board) : board)} />;
}
