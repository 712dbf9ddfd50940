import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import { useCallback, useDeferredValue, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useKeys } from '@/components/input/keys';
import { clamp } from '@/lib/lists';
import styles from './LongList.module.less';
import { classNames } from './styling';
import { useElementSize } from './useViewport';

interface Props {
  label: string;
  count: number;
  /** The row that stays in view and holds the list's tab stop, from 0. */
  current: number;
  rowRems: number;
  /** A list of up to this many rows is drawn whole, so that it can be searched and read aloud. */
  wholeUpTo?: number;
  className: string;
  renderRow: (index: number, tabIndex: 0 | -1) => ReactNode;
  /** One row for ↑ and ↓, and an infinite number for Home and End. */
  onStep: (by: number) => void;
  children?: ReactNode;
}

const SPARE_ROWS = 8;

/** A scrolling list of any length, which draws only the rows in view. */
export function LongList({
  label,
  count,
  current,
  rowRems,
  wholeUpTo = 0,
  className,
  renderRow,
  onStep,
  children,
}: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [rowHeight] = useState(
    () => rowRems * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16),
  );
  const { height } = useElementSize(scroller);
  // eslint-disable-next-line react-hooks/incompatible-library -- It matters only to React Compiler, which is not used.
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: count <= wholeUpTo ? count : SPARE_ROWS,
    // The current row holds the tab stop, so it is drawn even when it is out of view.
    rangeExtractor: useCallback(
      (inView: Range) =>
        [...new Set([...defaultRangeExtractor(inView), Math.min(current, inView.count - 1)])].sort(
          (a, b) => a - b,
        ),
      [current],
    ),
  });

  // Rows have one height, so this needs none of the frames that `scrollToIndex` spends on checking where it landed.
  useLayoutEffect(() => {
    const element = scroller.current!;
    // A neighbour shows on each side of the current row, where there is room.
    const margin = clamp((height - rowHeight) / 2, 0, rowHeight);
    const top = current * rowHeight;
    element.scrollTop = clamp(element.scrollTop, top + rowHeight + margin - height, top - margin);
  }, [current, rowHeight, height]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (!element.contains(document.activeElement)) return;
    element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [current]);

  useKeys(
    {
      pick: (key) => onStep(key === 'ArrowUp' ? -1 : 1),
      jump: (key) => onStep(key === 'Home' ? -Infinity : Infinity),
    },
    (target) => scroller.current!.contains(target),
  );

  return (
    <div ref={scroller} className={classNames(styles.scroller, className)}>
      {children}
      <ol aria-label={label} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start, size }) => (
          <li key={index} aria-posinset={index + 1} aria-setsize={count} style={{ top: start, height: size }}>
            {renderRow(index, index === current ? 0 : -1)}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface StepListProps {
  label: string;
  count: number;
  /** The highlighted row, from 1; 0 for none. */
  current: number;
  /** The columns after a row's number. Called only for rows in view. */
  renderRow: (number: number) => ReactNode;
  onPick: (number: number) => void;
  /** After a row is clicked, as opposed to reached with an arrow key. */
  onDone?: () => void;
  empty?: string;
}

/** A list of shots or moves, of any length. It is one tab stop, and ↑ and ↓ move through it. */
export function StepList({
  label,
  count,
  current,
  renderRow,
  onPick,
  onDone,
  empty,
}: StepListProps): ReactNode {
  // The list may follow a frame behind, so that the board is painted first. A held key must not.
  const latest = useRef(current);
  useLayoutEffect(() => {
    latest.current = current;
  });
  return useDeferredValue(
    <LongList
      label={label}
      count={count}
      current={Math.max(0, Math.min(current, count) - 1)}
      rowRems={2}
      className={styles.steps}
      onStep={(by) => onPick(clamp(latest.current + by, 1, count))}
      renderRow={(index, tabIndex) => (
        <button
          type="button"
          tabIndex={tabIndex}
          aria-current={index + 1 === current ? 'step' : undefined}
          onClick={() => {
            onPick(index + 1);
            onDone?.();
          }}
        >
          <span className={styles.number}>{index + 1}</span> {renderRow(index + 1)}
        </button>
      )}
    >
      {count === 0 && <p className={styles.empty}>{empty}</p>}
    </LongList>,
  );
}
