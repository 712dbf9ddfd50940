import type { CSSProperties, ReactNode } from 'react';
import { Hull } from '@/components/Hull';
import { classNames } from '@/components/styling';
import marks from '@/features/battleship/board/marks.module.less';
import styles from './Scene.module.less';

type Piece = [column: number, row: number, className: string, chance?: number];

const PIECES: Piece[] = [
  [7, 4, marks.hit],
  [6, 4, classNames(styles.hottest, marks.advised), 57],
  [5, 4, styles.warm, 28],
  [8, 4, styles.hot, 45],
  [6, 3, styles.warm, 12],
  [7, 3, styles.hot, 42],
  [8, 3, styles.warm, 8],
  [6, 5, styles.warm, 14],
  [7, 5, styles.warm, 24],
  [8, 5, styles.warm, 9],
  [4, 5, classNames(marks.miss, styles.ripple)],
  [6, 2, marks.miss],
  [3, 1, marks.miss],
  [10, 2, marks.miss],
  [7, 8, marks.miss],
  [8, 7, marks.sunk],
  [9, 7, marks.sunk],
  [3, 6, marks.hit],
];

/** A picture of the game, made of the board's own ships and marks: a hit, and the odds around it. */
export function Scene(): ReactNode {
  return (
    <div dir="ltr" className={styles.scene} aria-hidden>
      <div className={styles.water}>
        <Hull name="battleship" length={4} look="afloat" column={1} row={3} />
        <Hull name="submarine" length={3} look="afloat" column={1} row={4.5} />
        <Hull name="carrier" length={5} look="afloat" column={1} row={6} />
        <Hull name="cruiser" length={3} look="afloat" column={7} row={1} />
        <Hull name="destroyer" length={2} look="sunk" column={8} row={7} />
        {PIECES.map(([column, row, className, chance]) => (
          <i
            key={`${column} ${row}`}
            className={className}
            style={{ '--column': column, '--row': row } as CSSProperties}
          >
            {chance}
          </i>
        ))}
      </div>
    </div>
  );
}
