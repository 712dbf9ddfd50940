import { useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { clamp } from '@/lib/lists';
import { LongList } from './LongList';
import styles from './StepList.module.less';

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

/** A list of shots or moves, of any length. It is one tab stop, and ↑ and ↓ move through it. */
export function StepList({ label, count, current, renderRow, onPick, onDone, empty }: Props): ReactNode {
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
