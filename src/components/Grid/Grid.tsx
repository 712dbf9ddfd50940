import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { cellAt, cellCount, columnOf, isOnBoard, rowOf, type Cell, type Size } from '../../lib/coordinates';
import { clamp } from '../../lib/lists';
import { classNames } from '../styling';
import { useElementSize } from '../useElementSize';
import { geometryOf, LEAST_ZOOM, MOST_ZOOM, OPENING_ZOOM } from './geometry';
import styles from './Grid.module.less';
import { cellAfterKey } from './keyboard';
import { Labels } from './Labels';
import type { Shade } from './Overview';
import { PanTools } from './PanTools';
import { Row, type CellLook } from './Row';
import { useWindow } from './useWindow';

export interface GridProps {
  label: string;
  size: Size;
  /** Called only for cells in view. */
  lookOf: (cell: Cell) => CellLook;
  /** A cell's colour in the overview of a board that pans. */
  shadeOf: (cell: Cell) => Shade | null;
  /** Drawn under the cells, where `--cell` is a cell's size. */
  children?: ReactNode;
  className?: string;
  /** A cell to bring into view whenever it changes. */
  follow?: Cell | null;
  hideLabels?: boolean;
  /** Shrinks to any size, and takes no focus. */
  miniature?: boolean;
  /** A tap, a click, Enter or Space. A pan is none of these. */
  onActivate?: (cell: Cell, by: 'pointer' | 'keyboard') => void;
  onFocusCell?: (cell: Cell | null) => void;
  /** Comes first; `preventDefault` keeps the key from the grid. */
  onCellKey?: (cell: Cell, event: KeyboardEvent) => void;
  /** Down, move, up, cancel and leave. `preventDefault` on a press keeps a mouse from panning. */
  onCellPointer?: (cell: Cell | null, event: PointerEvent) => void;
  onCellContextMenu?: (cell: Cell, event: MouseEvent) => void;
}

/** Stands in until the frame is measured. */
const NOMINAL_FRAME = { width: 480, height: 480 };

/** The board of every game: it draws cells and reports input. What is legal is its caller's business. */
export function Grid(props: GridProps): ReactNode {
  const { label, size, lookOf, shadeOf, follow = null, hideLabels = false, miniature = false } = props;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const movedByKey = useRef(false);
  const [zoom, setZoom] = useState(OPENING_ZOOM);
  const [lastFocused, setFocused] = useState<Cell>(0);
  const focused = Math.min(lastFocused, cellCount(size) - 1);

  const measured = useElementSize(frame);
  const { width, height } = size;
  const geometry = useMemo(
    () =>
      geometryOf(
        { width, height },
        measured.width > 0 ? measured : NOMINAL_FRAME,
        Math.round(zoom),
        !hideLabels,
        miniature,
      ),
    [width, height, measured, zoom, hideLabels, miniature],
  );
  const { cell: pixels, gutter, pans } = geometry;
  const zoomBy = (factor: number): void => setZoom((old) => clamp(old * factor, LEAST_ZOOM, MOST_ZOOM));

  const { columns, rows, onScroll } = useWindow(viewport, size, geometry, focused, follow);

  useLayoutEffect(() => {
    if (movedByKey.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    movedByKey.current = false;
  }, [focused]);

  const onCell =
    <E extends SyntheticEvent>(handle: (cell: Cell, event: E) => void) =>
    (event: E): void => {
      const element = (event.target as Element).closest('[role="gridcell"]');
      if (!element) return;
      const row = Number(element.parentElement?.getAttribute('aria-rowindex')) - 1;
      handle(cellAt(size, Number(element.getAttribute('aria-colindex')) - 1, row), event);
    };

  function handleKey(cell: Cell, event: KeyboardEvent): void {
    props.onCellKey?.(cell, event);
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const next = cellAfterKey(size, cell, event);
    const activates = event.key === 'Enter' || event.key === ' ';
    if (next !== null || activates) event.preventDefault();
    if (activates && !event.repeat) props.onActivate?.(cell, 'keyboard');
    if (next === null || next === cell) return;
    movedByKey.current = true;
    setFocused(next);
  }

  // By position and not by target: a finger's events all go to the cell that it first touched.
  function handlePointer(event: PointerEvent): void {
    if (!props.onCellPointer) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const [column, row] = [event.clientX - left, event.clientY - top].map((offset) =>
      Math.floor(offset / pixels),
    );
    props.onCellPointer(isOnBoard(size, column, row) ? cellAt(size, column, row) : null, event);
  }

  const [focusedColumn, focusedRow] = [columnOf(size, focused), rowOf(size, focused)];
  const sheet = {
    '--cell': `${pixels}px`,
    gridTemplate: `${gutter.height}px ${height * pixels}px / ${gutter.width}px ${width * pixels}px`,
    scrollPadding: `${gutter.height}px 0 0 ${gutter.width}px`,
    ...geometry.viewport,
  };

  return (
    <div
      ref={frame}
      className={classNames(styles.frame, miniature && styles.miniature)}
      style={{ height: geometry.idealHeight }}
    >
      <div className={styles.content}>
        <div
          ref={viewport}
          className={classNames(styles.viewport, pans && styles.pans)}
          style={sheet as CSSProperties}
          onScroll={onScroll}
        >
          {gutter.width > 0 && <Labels columns={columns} rows={rows} />}
          <div className={classNames(styles.sea, props.className)}>
            {props.children}
            {/* eslint-disable-next-line jsx-a11y/interactive-supports-focus -- its cells take the focus */}
            <div
              ref={grid}
              role="grid"
              aria-label={label}
              aria-colcount={width}
              aria-rowcount={height}
              data-pans={pans ? '' : undefined}
              className={styles.grid}
              onClick={onCell((cell) => props.onActivate?.(cell, 'pointer'))}
              onKeyDown={(event) => handleKey(focused, event)}
              onFocus={onCell((cell) => {
                setFocused(cell);
                props.onFocusCell?.(cell);
              })}
              onBlur={() => props.onFocusCell?.(null)}
              onContextMenu={props.onCellContextMenu && onCell(props.onCellContextMenu)}
              onPointerDown={handlePointer}
              onPointerMove={handlePointer}
              onPointerUp={handlePointer}
              onPointerCancel={handlePointer}
              onPointerLeave={handlePointer}
            >
              {rows.map((row) => (
                <Row
                  key={row}
                  row={row}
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
            onZoom={zoomBy}
          />
        )}
      </div>
    </div>
  );
}
