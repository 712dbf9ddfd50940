import { createSelector } from '@reduxjs/toolkit';
import type { ReactNode } from 'react';
import { LongList } from '@/components/LongList';
import { useSay } from '@/components/Words';
import { OUTCOME_TONES, shotResult, volleyHeadline } from '@/features/battleship/board/shotText';
import { moveResult } from '@/features/minesweeper/board/moveText';
import { clamp } from '@/lib/lists';
import { OUTCOMES } from '@/rules/battleship/types';
import { selectBoard } from '@/store/battleship/board';
import { selectView } from '@/store/battleship/viewer';
import { selectGameKind } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppSelector } from '@/store/hooks';
import { LATEST_ONLY } from '@/store/memoise';
import { teamName } from '@/words/names';
import type { Say } from '@/words/words';
import styles from './ActionList.module.less';
import { selectGameLog } from './gameLog';
import { Refusals } from './Refusals';
import { isRefused, selectRun } from './runLog';

interface ActionResult {
  text: string;
  tone?: string;
}

/** Gives a function, since only the rows in view are put into words. */
const selectResultOf = createSelector(
  [selectGameLog, selectRun, selectGameKind, selectView, selectShownField],
  (log, run, kind, view, field) =>
    (say: Say, number: number): ActionResult => {
      const { skipped, steps } = run;
      if (log[number].cells.length === 0) return { text: '' };
      if (skipped.includes(number)) return { text: say('inspector.skipped'), tone: 'caution' };
      if (isRefused(log, run, number)) return { text: say('inspector.refused'), tone: 'caution' };
      if (kind === 'minesweeper') return { text: moveResult(say, field, steps[number]) };
      const volley = view.shots.slice(steps[number - 1], steps[number]);
      const best = OUTCOMES.findLast((outcome) => volley.some((shot) => shot.outcome === outcome))!;
      const text =
        volley.length > 1 ? volleyHeadline(say, view.rules, volley) : shotResult(say, view.rules, volley[0]);
      return { text, tone: OUTCOME_TONES[best] };
    },
  LATEST_ONLY,
);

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
  const { seats } = useAppSelector(selectBoard);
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
          <code translate="no" dir="ltr">
            <span>{slice}/</span>
            {event} <b>{cells.join(' ')}</b>
          </code>{' '}
          <span data-tone={tone}>
            {by !== undefined && <bdi>{teamName(say, seats[by])} </bdi>}
            {text}
          </span>
        </button>
        <label>
          <input
            type="checkbox"
            aria-label={say('inspector.skip', { number, count: cells.length, cells: cells.join(' ') })}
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
        <span>{say('inspector.column.action')}</span>
        <span>{say('inspector.column.result')}</span>
        <span>{say('inspector.column.skip')}</span>
      </div>
      <LongList
        label={say('inspector.actions')}
        count={log.length}
        current={selected}
        rowRems={2.25}
        wholeUpTo={MOST_LISTED_WHOLE}
        className={styles.rows}
        renderRow={renderRow}
        onStep={(by) => onSelect(clamp(selected + by, 0, log.length - 1))}
      />
      <Refusals selected={selected} />
    </div>
  );
}
