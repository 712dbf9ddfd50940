import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import type { Unplayable } from '@/formats/minefield';
import { counted } from '@/lib/words';
import { layoutOf } from '@/rules/minesweeper/layout';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { playBoard } from '@/store/minesweeper/openFiles';
import { selectOpenedPosition, selectUnplayable } from '@/store/minesweeper/position';
import styles from './WhyNotPlayable.module.less';

const REASONS: Record<Unplayable['why'], (marked: number, mines: number) => string> = {
  count: (marked, mines) =>
    marked > mines
      ? `it marks ${marked} cells, for only ${counted(mines, 'mine')}`
      : `it marks ${marked} of its ${counted(mines, 'mine')}`,
  numbers: () => 'its flags or mines do not agree with its numbers',
  flags: () => 'it has only flags for mines, and a flag may be wrong',
  saved: () => 'it was saved as a position, without its mines',
};

export function WhyNotPlayable(): ReactNode {
  const dispatch = useAppDispatch();
  const opened = useAppSelector(selectOpenedPosition);
  const unplayable = useAppSelector(selectUnplayable);
  if (!unplayable || !opened?.ok) return null;
  const { why, marked } = unplayable;
  const { rules, flags } = opened.value;
  // An address can be typed, so the position itself must bear the reason out.
  const flagsFit = why === 'flags' && opened.value.unplayable?.why === why;

  return (
    <p className={styles.why}>
      This file is not a playable board: {REASONS[why](marked, rules.mines)}.{' '}
      {flagsFit && (
        <Button variant="quiet" onClick={() => dispatch(playBoard(rules, layoutOf(rules, flags)))}>
          Play with mines under the flags
        </Button>
      )}
    </p>
  );
}
