import { memo, type CSSProperties, type ReactNode } from 'react';
import styles from './Hull.module.less';
import { classNames } from './styling';

export type HullLook = 'afloat' | 'sunk' | 'revealed' | 'selected' | 'fits' | 'refused';

interface Props {
  length: number;
  look: HullLook;
  upright?: boolean;
  /** Its first cell, when it lies on a grid. */
  column?: number;
  row?: number;
}

/** A cell is this many units long in the drawing. */
const UNIT = 20;

/** A ship from above, as long as its cells. `--cell` sets the scale. */
export const Hull = memo(function Hull({ length, look, upright, column, row }: Props): ReactNode {
  const end = length * UNIT;
  const bow = Math.min(14, end - 11);
  const bridge = Math.min(end * 0.3, 36);
  const place = {
    '--columns': upright ? 1 : length,
    '--rows': upright ? length : 1,
    '--column': column,
    '--row': row,
  };
  return (
    <svg
      className={classNames(styles.hull, styles[look], column !== undefined && styles.onGrid)}
      style={place as CSSProperties}
      viewBox={upright ? `0 0 ${UNIT} ${end}` : `0 0 ${end} ${UNIT}`}
      aria-hidden
    >
      <g transform={upright ? `translate(${UNIT}) rotate(90)` : undefined}>
        <path
          d={`M6 3H${end - bow}Q${end - 5} 3 ${end - 1.2} 10Q${end - 5} 17 ${end - bow} 17H6Q1.8 17 1.8 10T6 3z`}
        />
        <g className={styles.deck}>
          <rect x={(end - bridge) / 2 - 1.5} y={6.5} width={bridge} height={7} rx={2} />
          {length > 2 && <circle cx={end * 0.19} cy={10} r={2.2} />}
          {length > 2 && <circle cx={end * 0.77} cy={10} r={2.2} />}
        </g>
      </g>
    </svg>
  );
});
