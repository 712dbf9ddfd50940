import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { range, clamp } from '@/lib/lists';
import { useKeys } from './input/useKeys';
import styles from './LongList.module.less';
import { classNames } from './styling';
import { useElementSize } from './useElementSize';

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
  /** For ↑ and ↓. */
  onStep: (by: -1 | 1) => void;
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
  const [top, setTop] = useState(0);
  const isWhole = count <= wholeUpTo;

  useLayoutEffect(() => {
    const element = scroller.current!;
    // A neighbour shows on each side, where there is room.
    const margin = clamp((height - rowHeight) / 2, 0, rowHeight);
    const rowTop = current * rowHeight;
    element.scrollTop = clamp(element.scrollTop, rowTop + rowHeight + margin - height, rowTop - margin);
  }, [current, rowHeight, height]);

  useLayoutEffect(() => {
    const element = scroller.current!;
    if (!element.contains(document.activeElement)) return;
    element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [current]);

  useKeys({ pick: (key) => onStep(key === 'ArrowUp' ? -1 : 1) }, (target) =>
    scroller.current!.contains(target),
  );

  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const inView = range(Math.ceil(height / rowHeight) + 2 * SPARE_ROWS).map((offset) => first + offset);
  const drawn = isWhole
    ? range(count)
    : [...new Set([...inView, current])].filter((index) => index < count).sort((a, b) => a - b);

  return (
    <div
      ref={scroller}
      className={classNames(styles.scroller, className)}
      onScroll={(event) => isWhole || setTop(event.currentTarget.scrollTop)}
    >
      {children}
      <ol aria-label={label} style={{ height: count * rowHeight }}>
        {drawn.map((index) => (
          <li
            key={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ top: index * rowHeight, height: rowHeight }}
          >
            {renderRow(index, index === current ? 0 : -1)}
          </li>
        ))}
      </ol>
    </div>
  );
}
