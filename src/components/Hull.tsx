import { memo, type CSSProperties, type ReactNode } from 'react';
import styles from './Hull.module.less';
import { drawingOf, UNIT } from './shipDrawings';
import { classNames } from './styling';

/** `sinking` goes down before the player's eyes, and ends as `sunk`. */
export type HullLook = 'afloat' | 'sinking' | 'sunk' | 'revealed' | 'selected' | 'fits' | 'refused';

interface Props {
  name?: string;
  length: number;
  look: HullLook;
  upright?: boolean;
  /** Its first cell, when it lies on a grid. */
  column?: number;
  row?: number;
}

/** A ship from above, as long as its cells. `--cell` sets the scale. */
export const Hull = memo(function Hull({ name = '', length, look, upright, column, row }: Props): ReactNode {
  const drawing = drawingOf(name, length);
  const picture = (className?: string): ReactNode => (
    <svg className={className} viewBox={`0 0 ${drawing.length * UNIT} ${UNIT}`} preserveAspectRatio="none">
      {drawing.shapes}
    </svg>
  );
  const half = (className: string): ReactNode => (
    <span className={className}>
      {picture(styles.wreck)}
      {look === 'sinking' && picture(styles.lastSight)}
    </span>
  );
  const place = {
    '--length': length,
    // Between two cells, clear of their crosses.
    '--break': Math.floor(length / 2) || 0.5,
    '--column': column,
    '--row': row,
  };
  return (
    <span
      className={classNames(
        styles.hull,
        styles[look],
        upright && styles.upright,
        column !== undefined && styles.onGrid,
      )}
      style={place as CSSProperties}
      data-hull={drawing.name}
      aria-hidden
    >
      {look === 'sunk' || look === 'sinking' ? (
        <>
          {half(styles.stern)}
          {half(styles.bow)}
        </>
      ) : (
        picture()
      )}
    </span>
  );
});
