import { useDeferredValue, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { clamp, range } from '../lib/lists';
import { useKeys } from './input/useKeys';
import styles from './StepList.module.less';
import { useElementSize } from './useElementSize';

interface Props {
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

const ROW_REMS = 2;
const SPARE_ROWS = 6;

/** A list of shots or moves, of any length. It is one tab stop, and ↑ and ↓ move through it. */
export function StepList({ label, renderRow, onPick, onDone, empty, ...latest }: Props): ReactNode {
  // The list may follow a frame behind, so that the board is painted first.
  const count = Math.min(useDeferredValue(latest.count), latest.count);
  const current = useDeferredValue(latest.current);
  const scroller = useRef<HTMLDivElement>(null);
  const tabStop = useRef<HTMLButtonElement>(null);
  const [rowHeight] = useState(
    () => ROW_REMS * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16),
  );
  const { height } = useElementSize(scroller);
  const [top, setTop] = useState(0);
  const stop = clamp(current, 1, count);

  useLayoutEffect(() => {
    const element = scroller.current!;
    element.scrollTop = clamp(element.scrollTop, (stop + 1) * rowHeight - height, (stop - 2) * rowHeight);
    if (element.contains(document.activeElement)) tabStop.current?.focus({ preventScroll: true });
  }, [stop, rowHeight, height]);

  useKeys(
    { pick: (key) => onPick(clamp(latest.current + (key === 'ArrowUp' ? -1 : 1), 1, count)) },
    (target) => scroller.current!.contains(target),
  );

  const first = Math.max(1, Math.floor(top / rowHeight) - SPARE_ROWS);
  const inView = range(Math.ceil(height / rowHeight) + 2 * SPARE_ROWS).map((offset) => first + offset);
  const numbers = [...new Set([...inView, stop])].filter((number) => number <= count).sort((a, b) => a - b);

  return (
    <div
      ref={scroller}
      className={styles.scroller}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      {count === 0 && <p className={styles.empty}>{empty}</p>}
      <ol aria-label={label} style={{ height: count * rowHeight }}>
        {numbers.map((number) => (
          <li key={number} style={{ top: (number - 1) * rowHeight, height: rowHeight }}>
            <button
              ref={number === stop ? tabStop : undefined}
              type="button"
              tabIndex={number === stop ? 0 : -1}
              aria-current={number === current ? 'step' : undefined}
              onClick={() => {
                onPick(number);
                onDone?.();
              }}
            >
              <span className={styles.number}>{number}</span> {renderRow(number)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
