import { memo, type ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { useSay } from '@/components/Words';
import { pointName, type CellName } from '@/lib/coordinates';
import styles from './Grid.module.less';

export interface CellLook {
  /** What follows the cell's name in its label: "miss", "sunk cruiser". */
  state: string;
  className?: string;
  text?: string;
  /** From 0 to 1: tints the cell as part of a heat map. */
  heat?: number;
}

export interface Corner {
  column: number;
  row: number;
}

interface Props {
  corner: Corner;
  row: number;
  columns: number[];
  looks: CellLook[];
  turned?: boolean;
  /** The column that holds the grid's one tab stop, if this row has it. */
  tabStop: number | null;
}

const HEAT_LEVELS = 5;

interface CellProps extends CellLook {
  name: CellName;
  column: number;
  isTabStop: boolean;
}

const GridCell = memo(function GridCell(props: CellProps): ReactNode {
  const say = useSay();
  const { name, column, isTabStop, state, className, text, heat } = props;
  return (
    <div
      role="gridcell"
      aria-colindex={column + 1}
      aria-label={say('grid.cell', { cell: name, state })}
      tabIndex={isTabStop ? 0 : -1}
      className={classNames(styles.cell, className)}
      data-heat={heat ? Math.ceil(Math.min(1, heat) * HEAT_LEVELS) : undefined}
      style={{ left: `calc(var(--cell) * ${column})` }}
    >
      {text}
    </div>
  );
});

function RowOfCells({ row, columns, looks, turned, corner, tabStop }: Props): ReactNode {
  return (
    <div
      role="row"
      aria-rowindex={row + 1}
      className={styles.row}
      style={{ top: `calc(var(--cell) * ${row})` }}
    >
      {columns.map((column, index) => {
        const [across, down] = [corner.column + column, corner.row + row];
        const name = turned ? pointName(down, across) : pointName(across, down);
        return (
          <GridCell
            key={column}
            {...looks[index]}
            name={name}
            column={column}
            isTabStop={column === tabStop}
          />
        );
      })}
    </div>
  );
}

const sameLook = (a: CellLook, b: CellLook): boolean =>
  a.state === b.state && a.className === b.className && a.text === b.text && a.heat === b.heat;

export const Row = memo(
  RowOfCells,
  (old, next) =>
    old.turned === next.turned &&
    old.corner === next.corner &&
    old.tabStop === next.tabStop &&
    old.columns.length === next.columns.length &&
    old.columns.every(
      (column, index) => column === next.columns[index] && sameLook(old.looks[index], next.looks[index]),
    ),
);
