import { memo, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { classNames } from '@/components/styling';
import { useElementSize } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import {
  cellAt,
  cellCount,
  columnName,
  columnOf,
  LATIN_COLUMNS,
  rowOf,
  swapLetters,
  type Cell,
  type Size,
} from '@/lib/coordinates';
import { geometryOf, linesInView, openingZoom, type GridFit } from './geometry';
import styles from './Grid.module.less';
import { PanTools, type Shade } from './PanTools';
import { Row, type CellLook, type Corner } from './Row';
import { useGridKeys } from './useGridKeys';
import { useGridPointers, type GridInput } from './useGridPointers';
import { usePlace, useView, type Sights } from './useView';

export interface GridProps extends GridInput, Sights, GridFit {
  label: string;
  size: Size;
  /** Called only for cells in view. */
  lookOf: (cell: Cell) => CellLook;
  /** A cell's colour in the overview of a board that pans. */
  shadeOf: (cell: Cell) => Shade | null;
  /** Drawn under the cells, where `--cell` is a cell's size. */
  children?: ReactNode;
  className?: string;
  /** A name under which the pan, the zoom and the cursor are kept while the board is off screen. */
  place?: string;
  /** Letters name the rows, and numbers the columns. `turnBoard` sets it. */
  turned?: boolean;
  /** For a close-up: where its first cell is on the whole board, whose names it keeps. */
  corner?: Corner;
}

interface LabelsProps {
  corner: Corner;
  columns: number[];
  rows: number[];
  turned?: boolean;
}

const FIRST_CELL: Corner = { column: 0, row: 0 };

const rowName = (row: number): string => `${row + 1}`;

/** The letters and numbers along the edges. They stay pinned while the board pans. */
const Labels = memo(function Labels({ columns, rows, turned, corner }: LabelsProps): ReactNode {
  const say = useSay();
  const letterOf = (column: number): string => swapLetters(columnName(column), LATIN_COLUMNS, say.columns);
  const [top, side] = turned ? [rowName, letterOf] : [letterOf, rowName];
  return (
    <>
      <div className={styles.corner} />
      <div className={styles.columnLabels} aria-hidden>
        {columns.map((column) => (
          <span key={column} style={{ left: `calc(var(--cell) * ${column})` }}>
            {top(corner.column + column)}
          </span>
        ))}
      </div>
      <div className={styles.rowLabels} aria-hidden>
        {rows.map((row) => (
          <span key={row} style={{ top: `calc(var(--cell) * ${row})` }}>
            {side(corner.row + row)}
          </span>
        ))}
      </div>
    </>
  );
});

/** The board of every game: it draws cells and reports input. What is legal is its caller's business. */
export function Grid(props: GridProps): ReactNode {
  const {
    label,
    size,
    lookOf,
    shadeOf,
    hideLabels,
    miniature = false,
    cellSize,
    snug,
    toolsAbove,
    turned,
    corner = FIRST_CELL,
  } = props;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const place = usePlace(props.place, openingZoom(props));
  const cursor = Math.min(place.cursor, cellCount(size) - 1);

  const measured = useElementSize(frame);
  const { width, height } = size;
  const zoom = Math.round(place.zoom);
  const geometry = useMemo(
    () =>
      geometryOf({ width, height }, measured, zoom, { hideLabels, miniature, cellSize, snug, toolsAbove }),
    [width, height, measured, zoom, hideLabels, miniature, cellSize, snug, toolsAbove],
  );
  const { cell: pixels, gutter, pans, room } = geometry;

  const view = useView(viewport, size, geometry, props, place);
  const setCursor = (cell: Cell): void => place.keep({ cursor: cell });
  const board = { viewport, size, geometry, view, cursor, setCursor, miniature, turned };
  useGridPointers(props, board);
  const focusHandlers = useGridKeys(props, board);

  const [focusedColumn, focusedRow] = [columnOf(size, cursor), rowOf(size, cursor)];
  const columns = useMemo(
    () => linesInView(width, view.block.x, room.width, pixels, focusedColumn),
    [width, view.block.x, room.width, pixels, focusedColumn],
  );
  const rows = useMemo(
    () => linesInView(height, view.block.y, room.height, pixels, focusedRow),
    [height, view.block.y, room.height, pixels, focusedRow],
  );
  const sheet = {
    '--cell': `${pixels}px`,
    gridTemplate: `${gutter.height}px ${height * pixels}px / ${gutter.width}px ${width * pixels}px`,
    scrollPadding: `${gutter.height}px 0 0 ${gutter.width}px`,
    ...geometry.viewport,
  };

  return (
    <div
      ref={frame}
      dir="ltr"
      className={classNames(styles.frame, miniature && styles.miniature)}
      style={{ height: geometry.idealHeight }}
    >
      <div className={styles.content}>
        <div
          ref={viewport}
          className={classNames(styles.viewport, pans && styles.pans, gutter.width === 0 && styles.noGutter)}
          style={sheet as CSSProperties}
          onScroll={view.onScroll}
        >
          {!hideLabels && !miniature && (
            <Labels columns={columns} rows={rows} turned={turned} corner={corner} />
          )}
          <div className={classNames(styles.sea, props.className)}>
            {props.children}
            <div
              role="grid"
              aria-label={label}
              aria-colcount={width}
              aria-rowcount={height}
              className={styles.grid}
              {...focusHandlers}
            >
              {rows.map((row) => (
                <Row
                  key={row}
                  row={row}
                  turned={turned}
                  corner={corner}
                  columns={columns}
                  looks={columns.map((column) => lookOf(cellAt(size, column, row)))}
                  tabStop={row === focusedRow && !miniature ? focusedColumn : null}
                />
              ))}
            </div>
          </div>
        </div>
        {pans && (
          <PanTools
            label={label}
            size={size}
            geometry={geometry}
            viewport={viewport}
            shadeOf={shadeOf}
            view={view}
          />
        )}
      </div>
    </div>
  );
}

/** What can be turned. Drawings under the cells, and the dragging of them, cannot. */
export type TurnableProps = Omit<
  GridProps,
  'children' | 'turned' | 'canDrag' | 'onDrag' | 'onDrop' | 'onHover' | 'onFocusCell'
>;

const flip = (from: Size, cell: Cell): Cell =>
  cellAt({ width: from.height, height: from.width }, rowOf(from, cell), columnOf(from, cell));

/**
 * The props that draw a board with its rows as columns, and A1 still at the top left. The grid then works as it
 * looks, arrow keys and overview included, while every cell keeps its name and its index for the caller.
 */
export function turnBoard(props: TurnableProps): GridProps {
  const { size, corner, hint, onPress, keys = {} } = props;
  const shownSize = { width: size.height, height: size.width };
  const shown = (cell?: Cell | null): Cell | null => (typeof cell === 'number' ? flip(size, cell) : null);
  const byOwnCell =
    <Rest extends unknown[], T>(call: (cell: Cell, ...rest: Rest) => T) =>
    (cell: Cell, ...rest: Rest): T =>
      call(flip(shownSize, cell), ...rest);
  return {
    ...props,
    turned: true,
    size: shownSize,
    corner: corner && { column: corner.row, row: corner.column },
    lookOf: byOwnCell(props.lookOf),
    shadeOf: byOwnCell(props.shadeOf),
    follow: shown(props.follow),
    opensAt: shown(props.opensAt),
    hint: hint && { ...hint, cell: flip(size, hint.cell) },
    onActivate: props.onActivate && byOwnCell(props.onActivate),
    onMark: props.onMark && byOwnCell(props.onMark),
    onChord: props.onChord && byOwnCell(props.onChord),
    onPress: onPress && ((press) => onPress(press && { ...press, cell: flip(shownSize, press.cell) })),
    keys: Object.fromEntries(Object.entries(keys).map(([command, act]) => [command, byOwnCell(act)])),
  };
}
