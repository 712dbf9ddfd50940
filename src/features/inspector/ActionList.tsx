import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useKeys } from '../../components/input/useKeys';
import { useElementSize } from '../../components/useElementSize';
import { clamp, range } from '../../lib/lists';
import { useAppSelector } from '../../store/hooks';
import styles from './ActionList.module.less';
import { selectGameLog } from './gameLog';
import { selectResultOf } from './rows';

interface Props {
  selected: number;
  skipped: readonly number[];
  canSkip: boolean;
  onSelect: (number: number) => void;
  onSkip: (number: number) => void;
}

const ROW_REMS = 2.25;
/** An ordinary game is listed whole, so that it can be searched and read aloud. A longer one, only where it is seen. */
const MOST_LISTED_WHOLE = 202;
const SPARE_ROWS = 10;

/** The selected row and its Skip are the only tab stops, and ↑ and ↓ move the selection. */
export function ActionList({ selected, skipped, canSkip, onSelect, onSkip }: Props): ReactNode {
  const log = useAppSelector(selectGameLog);
  const resultOf = useAppSelector(selectResultOf);
  const scroller = useRef<HTMLDivElement>(null);
  const tabStop = useRef<HTMLButtonElement>(null);
  const [rowHeight] = useState(
    () => ROW_REMS * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16),
  );
  const { height } = useElementSize(scroller);
  const [top, setTop] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current!;
    element.scrollTop = clamp(element.scrollTop, (selected + 1) * rowHeight - height, selected * rowHeight);
  }, [selected, rowHeight, height]);

  useLayoutEffect(() => {
    if (scroller.current!.contains(document.activeElement)) tabStop.current?.focus({ preventScroll: true });
  }, [selected]);

  useKeys(
    { pick: (key) => onSelect(clamp(selected + (key === 'ArrowUp' ? -1 : 1), 0, log.length - 1)) },
    (target) => scroller.current!.contains(target),
  );

  function renderRow(number: number): ReactNode {
    const { action, cells } = log[number];
    const [slice, event] = action.type.split('/');
    const { text, tone } = resultOf(number);
    const tabIndex = number === selected ? 0 : -1;
    return (
      <li
        key={number}
        aria-posinset={number + 1}
        aria-setsize={log.length}
        className={skipped.includes(number) ? styles.skipped : undefined}
        style={{ top: number * rowHeight, height: rowHeight }}
      >
        <button
          ref={number === selected ? tabStop : undefined}
          type="button"
          tabIndex={tabIndex}
          aria-current={number === selected ? 'step' : undefined}
          onClick={() => onSelect(number)}
        >
          <small>{number}</small>{' '}
          <code>
            <span>{slice}/</span>
            {event} <b>{cells.join(' ')}</b>
          </code>{' '}
          <span data-tone={tone}>{text}</span>
        </button>
        <label>
          <input
            type="checkbox"
            aria-label={['Skip action', number, ...cells].join(' ')}
            tabIndex={tabIndex}
            checked={skipped.includes(number)}
            disabled={!canSkip || cells.length === 0}
            onChange={() => onSkip(number)}
          />
        </label>
      </li>
    );
  }

  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const inView = range(Math.ceil(height / rowHeight) + 2 * SPARE_ROWS).map((offset) => first + offset);
  const isWhole = log.length <= MOST_LISTED_WHOLE;
  const numbers = isWhole
    ? range(log.length)
    : [...new Set([...inView, selected])].filter((number) => number < log.length).sort((a, b) => a - b);

  return (
    <div className={styles.list}>
      <div className={styles.columns} aria-hidden>
        <span>Action</span>
        <span>Result</span>
        <span>Skip</span>
      </div>
      <div
        ref={scroller}
        className={styles.scroller}
        onScroll={(event) => isWhole || setTop(event.currentTarget.scrollTop)}
      >
        <ol aria-label="Actions" style={{ height: log.length * rowHeight }}>
          {numbers.map(renderRow)}
        </ol>
      </div>
    </div>
  );
}
