import { useSay } from '@/components/Words';
import type { ReactNode } from 'react';
import { LongList } from '@/components/LongList';
import { clamp } from '@/lib/lists';
import { useAppSelector } from '@/store/hooks';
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

/** Any duel on the standard board. */
const MOST_LISTED_WHOLE = 202;

/** The selected row and its Skip are the only tab stops, and ↑ and ↓ move the selection. */
export function ActionList({ selected, skipped, canSkip, onSelect, onSkip }: Props): ReactNode {
  const say = useSay();
  const log = useAppSelector(selectGameLog);
  const resultOf = useAppSelector(selectResultOf);

  function renderRow(number: number, tabIndex: number): ReactNode {
    const { action, cells, by } = log[number];
    const [slice, event] = action.type.split('/');
    const { text, tone } = resultOf(say, number);
    return (
      <>
        <button
          className={skipped.includes(number) ? styles.skipped : undefined}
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
          <span data-tone={tone}>
            {by && <bdi>{by} </bdi>}
            {text}
          </span>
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
      </>
    );
  }

  return (
    <div className={styles.list}>
      <div className={styles.columns} aria-hidden>
        <span>Action</span>
        <span>Result</span>
        <span>Skip</span>
      </div>
      <LongList
        label="Actions"
        count={log.length}
        current={selected}
        rowRems={2.25}
        wholeUpTo={MOST_LISTED_WHOLE}
        className={styles.rows}
        renderRow={renderRow}
        onStep={(by) => onSelect(clamp(selected + by, 0, log.length - 1))}
      />
    </div>
  );
}
