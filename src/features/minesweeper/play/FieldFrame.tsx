import type { ReactNode } from 'react';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useClock } from '@/components/useClock';
import { useViewport } from '@/components/useViewport';
import { Sentence, useSay } from '@/components/Words';
import { isTurned } from '@/features/minesweeper/board/FieldGrid';
import { clockStart, elapsed, minesLeft, statusOf, timeAt } from '@/rules/minesweeper/standing';
import { selectIsRacing, selectIsRewound, selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldAdvice } from '@/store/minesweeper/fieldHint';
import { playAgain } from '@/store/minesweeper/fieldStart';
import { selectIsFieldOver, selectIsPracticeField } from '@/store/minesweeper/minefield';
import { selectFieldSettings } from '@/store/settings';
import { durationText } from '@/words/figures';
import styles from './FieldFrame.module.less';
import { Minefield } from './Minefield';

const FEATURES = {
  playing: 'M9 9.5v1M15 9.5v1M8 14.5q4 4 8 0',
  won: 'M5 9h14M7 9q0 3 2 3t2-3M13 9q0 3 2 3t2-3M8.5 15.5q3.5 3 7 0',
  lost: 'M7.5 8.5l3 3m0-3l-3 3M13.5 8.5l3 3m0-3l-3 3M8.5 17q3.5-3.5 7 0',
};

/** In pixels, for cells that fit the window. Only settings from version 1 hold `small` or `large`. */
const LARGEST_CELL = { small: 28, medium: 46, large: 72 };
const LABELS_WIDTH = 26;

const TICK_MS = 100;

/** Its ticks stay out of the store, and are never counted: each reads the time afresh. */
function Clock(): ReactNode {
  const say = useSay();
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const rewound = useAppSelector(selectIsRewound);
  const over = useAppSelector(selectIsFieldOver);
  const isStopped = rewound || over;
  const seconds = useClock(
    (now) =>
      Math.floor((isStopped ? timeAt(field, step) : Math.max(timeAt(field), elapsed(field, now))) / 1000),
    isStopped || clockStart(field) === null ? null : TICK_MS,
  );
  return (
    <span role="timer" aria-label={say('minePlay.clock')}>
      {durationText(say, 1000 * seconds, 'whole')}
    </span>
  );
}

/** The board under its counter, its face and its clock, in the order that players know. */
export function FieldFrame(): ReactNode {
  const say = useSay();
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const estimated = useAppSelector((state) => selectFieldAdvice(state)?.exact === false);
  const { cellSize, classicLook } = useAppSelector(selectFieldSettings);
  const racing = useAppSelector(selectIsRacing);
  const practice = useAppSelector(selectIsPracticeField);
  const dispatch = useAppDispatch();
  const [upright, largeText] = [useViewport('upright'), useViewport('largeText')];
  const columns = isTurned(field.rules, upright) ? field.rules.height : field.rules.width;
  const toolsAbove = (useViewport('sideways') || upright) && !largeText;
  return (
    <div className={classNames(styles.frame, toolsAbove && styles.toolsAbove, classicLook && styles.classic)}>
      <div className={styles.panel}>
        <p className={styles.counter}>
          <Icon name="flag" />
          <Sentence
            id="minePlay.counter"
            values={{
              mines: minesLeft(field, step),
              unseen: (unit) => <span className={styles.unit}>{unit}</span>,
            }}
          />
          {estimated && <em>{say('minePlay.estimateTag')}</em>}
          {practice && !estimated && <em>{say('minePlay.practiceTag')}</em>}
        </p>
        <button
          type="button"
          className={styles.face}
          disabled={racing}
          aria-label={say('minePlay.restart')}
          title={field.dealer === 'fixed' ? say('minePlay.sameBoard') : say('minePlay.sameSize')}
          onClick={() => dispatch(playAgain())}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <circle cx="12" cy="12" r="10.5" />
            <path d={FEATURES[statusOf(field, step)]} />
          </svg>
        </button>
        <p className={styles.clock}>
          <Clock />
        </p>
      </div>
      <div
        className={styles.field}
        style={
          typeof cellSize === 'number' ? {} : { maxWidth: columns * LARGEST_CELL[cellSize] + LABELS_WIDTH }
        }
      >
        <Minefield toolsAbove={toolsAbove} />
      </div>
    </div>
  );
}
