import type { Shade } from '@/components/Grid/PanTools';
import type { CellLook } from '@/components/Grid/Row';
import { classNames } from '@/components/styling';
import { percent } from '@/lib/words';
import type { Face } from '@/rules/minesweeper/view';
import styles from './cells.module.less';

const LOOKS: Record<Exclude<Face, number>, CellLook> = {
  covered: { state: 'covered', className: styles.covered },
  flagged: { state: 'flagged', className: classNames(styles.covered, styles.flagged) },
  question: {
    state: 'covered, question mark',
    className: classNames(styles.covered, styles.question),
    text: '?',
  },
  mine: { state: 'mine', className: styles.mine },
  exploded: { state: 'mine, exploded', className: styles.exploded },
  'wrong-flag': { state: 'flagged wrongly', className: styles.wrongFlag },
};

/** The upper limit of each shade between safe and certain. */
const RISK_BANDS = [0.1, 0.25, 0.45, 0.7, 1];

export const isCovered = (face: Face): boolean => face === 'covered' || face === 'question';

export const lookOfFace = (face: Face): CellLook =>
  typeof face === 'number'
    ? { state: `${face}`, className: styles[`number${face}`], text: face ? `${face}` : undefined }
    : LOOKS[face];

/** A covered cell with its chance of a mine. A flag stays in view, over the colour. The open sea has no figures. */
export function lookWithRisk(face: Face, risk: number, exact: boolean, isOpenSea = false): CellLook {
  if (typeof face === 'number') return lookOfFace(face);
  const isCertain = risk === 0 || risk === 1;
  const band = isCertain
    ? ['safe', 'certain'][risk]
    : `risk${RISK_BANDS.findIndex((limit) => risk < limit) + 1}`;
  const words = isCertain ? ['safe', 'certain mine'][risk] : `${exact ? '' : 'about '}${percent(risk)} risk`;
  const figure = risk < 0.01 ? '<1' : percent(risk).slice(0, -1);
  return {
    state: `${LOOKS[face].state}, ${words}`,
    className: classNames(styles.covered, styles[band], face === 'flagged' && styles.flagged),
    text: isCertain || isOpenSea || face === 'flagged' ? undefined : figure,
  };
}

const NOTES = { last: 'last move', chosen: 'played next', advised: 'advised', proof: 'part of the proof' };

/** Rings a cell, and says why in its label. */
export const noted = (look: CellLook, note: keyof typeof NOTES): CellLook => ({
  ...look,
  state: `${look.state}, ${NOTES[note]}`,
  className: classNames(look.className, styles[note]),
});

export const pressed = (look: CellLook): CellLook => ({ state: look.state, className: styles.number0 });

export const shadeOfFace = (face: Face): Shade | null =>
  typeof face === 'number' ? null : isCovered(face) ? 'spent' : 'alarm';
