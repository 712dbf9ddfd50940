import type { ReactNode } from 'react';
import { columnName } from '../../lib/coordinates';
import styles from './Grid.module.less';

/** The letters and numbers along the edges. They stay pinned while the board pans. */
export function Labels({ columns, rows }: { columns: number[]; rows: number[] }): ReactNode {
  return (
    <>
      <div className={styles.corner} />
      <div className={styles.columnLabels} aria-hidden>
        {columns.map((column) => (
          <span key={column} style={{ left: `calc(var(--cell) * ${column})` }}>
            {columnName(column)}
          </span>
        ))}
      </div>
      <div className={styles.rowLabels} aria-hidden>
        {rows.map((row) => (
          <span key={row} style={{ top: `calc(var(--cell) * ${row})` }}>
            {row + 1}
          </span>
        ))}
      </div>
    </>
  );
}
