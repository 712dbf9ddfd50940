import type { ReactNode } from 'react';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useViewport } from '@/components/useViewport';
import { isTurned } from '@/features/minesweeper/board/FieldGrid';
import { nounFor } from '@/lib/words';
import { minesLeft, statusOf } from '@/rules/minesweeper/standing';
import { selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldAdvice } from '@/store/minesweeper/fieldHint';
import { playAgain } from '@/store/minesweeper/fieldStart';
import { selectIsPracticeField } from '@/store/minesweeper/minefield';
import { selectFieldSettings } from '@/store/settings';
import { Clock } from './Clock';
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

/** The board under its counter, its face and its clock, in the order that players know. */
export function FieldFrame(): ReactNode {
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const estimated = useAppSelector((state) => selectFieldAdvice(state)?.exact === false);
  const { cellSize, classicLook } = useAppSelector(selectFieldSettings);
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
          {minesLeft(field, step)}{' '}
          <span className={styles.unit}>{nounFor(minesLeft(field, step), 'mine')} left</span>
          {estimated && <em>estimate</em>}
          {practice && !estimated && <em>practice</em>}
        </p>
        <button
          type="button"
          className={styles.face}
          aria-label="Restart"
          title={field.dealer === 'fixed' ? 'This board again (N)' : 'A new game of this size (N)'}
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
