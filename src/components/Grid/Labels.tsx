import type { ReactNode } from 'react';
import { columnName } from '@/lib/coordinates';
import styles from './Grid.module.less';

interface Props {
  columns: number[];
  rows: number[];
  turned?: boolean;
}

const rowName = (row: number): string => `${row + 1}`;

/** The letters and numbers along the edges. They stay pinned while the board pans. */
export function Labels({ columns, rows, turned }: Props): ReactNode {
  const [top, side] = turned ? [rowName, columnName] : [columnName, rowName];
  return (
    <>
      <div className={styles.corner} />
      <div className={styles.columnLabels} aria-hidden>
        {columns.map((column) => (
          <span key={column} style={{ left: `calc(var(--cell) * ${column})` }}>
            {top(column)}
          </span>
        ))}
      </div>
      <div className={styles.rowLabels} aria-hidden>
        {rows.map((row) => (
          <span key={row} style={{ top: `calc(var(--cell) * ${row})` }}>
            {side(row)}
          </span>
        ))}
      </div>
    </>
  );
}
