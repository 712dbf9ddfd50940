import { memo, type CSSProperties, type ReactNode } from 'react';
import styles from './Hull.module.less';
import { drawingOf, UNIT, type Shape } from './shipDrawings';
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

const svgPath = ({ path, fill, stroke, width, dashes, roundEnds, place }: Shape, key: number): ReactNode => (
  <path
    key={key}
    d={path}
    fill={fill && `var(--${fill})`}
    stroke={stroke && `var(--${stroke})`}
    strokeWidth={width}
    strokeDasharray={dashes?.join(' ')}
    strokeLinecap={roundEnds ? 'round' : undefined}
    transform={
      place && `translate(${place.x} ${place.y})rotate(${place.degrees ?? 0})scale(${place.scale ?? 1})`
    }
  />
);

/** A ship from above, as long as its cells. `--cell` sets the scale. */
export const Hull = memo(function Hull({ name = '', length, look, upright, column, row }: Props): ReactNode {
  const drawing = drawingOf(name, length);
  const picture = (className?: string): ReactNode => (
    <svg className={className} viewBox={`0 0 ${drawing.length * UNIT} ${UNIT}`} preserveAspectRatio="none">
      {drawing.shapes.map(svgPath)}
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
