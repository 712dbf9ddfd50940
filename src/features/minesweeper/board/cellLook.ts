import { lruMemoize, weakMapMemoize } from '@reduxjs/toolkit';
import type { Shade } from '@/components/Grid/PanTools';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { neighbours, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import type { Face } from '@/rules/minesweeper/view';
import type { Say } from '@/words/words';
import styles from './cells.module.less';
import { riskValues } from './moveText';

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
  (say: Say, face: Face, risk: number, exact: boolean, isOpenSea: boolean): CellLook => {
    const { state } = lookOfFace(say, face);
    const className = classNames(styles.covered, face === 'flagged' && styles.flagged);
    if (risk === 0 || risk === 1) {
      const kind = risk === 0 ? 'safe' : 'certain';
      return { state: say(`mineCell.${kind}`, { state }), className: classNames(className, styles[kind]) };
    }
    return {
      state: say('mineCell.risk', { state, ...riskValues(say, risk, exact) }),
      className: classNames(className, styles[`risk${RISK_BANDS.findIndex((limit) => risk < limit) + 1}`]),
      text: isOpenSea || face === 'flagged' ? undefined : riskFigure(say, risk),
    };
  },
  { maxSize: 16 },
);

/** A covered cell with its chance of a mine. A flag stays in view, over the colour. The open sea has no figures. */
export const lookWithRisk = (
  say: Say,
  face: Face,
  risk: number,
  exact: boolean,
  isOpenSea = false,
): CellLook =>
  typeof face === 'number' ? lookOfFace(say, face) : coveredLook(say, face, risk, exact, isOpenSea);

/** Rings a cell, and says why in its label. */
export const noted = (say: Say, look: CellLook, note: 'last' | 'chosen' | 'advised' | 'proof'): CellLook => ({
  ...look,
  state: say(`mineCell.${note}`, { state: look.state }),
  className: classNames(look.className, styles[note]),
});

export const pressed = (look: CellLook): CellLook => ({ state: look.state, className: styles.number0 });

export const shadeOfFace = (face: Face): Shade | null =>
  typeof face === 'number' ? null : isCovered(face) ? 'spent' : 'alarm';

/** The covered cells that touch no number. Nothing tells them apart, so they share one chance of a mine. */
export interface OpenSea {
  cells: Set<Cell>;
  risk: number;
  exact: boolean;
}

/** Up to this many, a figure in each cell is easier to read than a sentence. */
const FEW_CELLS = 8;

export function openSeaOf(
  size: Size,
  { odds, exact }: { odds: ArrayLike<number>; exact: boolean },
  isOpen: (cell: Cell) => boolean,
): OpenSea | null {
  const unseen = range(odds.length).filter(
    (cell) => odds[cell] > 0 && odds[cell] < 1 && !neighbours(size, cell).some(isOpen),
  );
  if (unseen.length <= FEW_CELLS) return null;
  return {
    cells: new Set(unseen),
    risk: odds[unseen[0]],
    exact,
  };
}

/** That chance, to be shown once in place of their figures. */
export const describeOpenSea = (say: Say, { risk, exact }: OpenSea): string =>
  say('minefield.farRisk', riskValues(say, risk, exact));
