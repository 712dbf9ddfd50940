import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import type { MinefieldFile, Unplayable } from '../../../formats/minefield';
import { counted } from '../../../lib/words';
import { layoutOf } from '../../../rules/minesweeper/layout';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { playBoard } from '../../../store/minesweeper/fileBoard';
import { useAddress } from '../../shared/routing/routing';
import styles from './WhyNotPlayable.module.less';

const REASONS: Record<Unplayable['why'], (marked: number, mines: number) => string> = {
  count: (marked, mines) =>
    marked > mines
      ? `it marks ${marked} cells, for only ${counted(mines, 'mine')}`
      : `it marks ${marked} of its ${counted(mines, 'mine')}`,
  numbers: () => 'its flags do not agree with its numbers',
  flags: () => 'it has only flags for mines, and a flag may be wrong',
  saved: () => 'it was saved as a position, without its mines',
};

const isReason = (text = ''): text is Unplayable['why'] => Object.keys(REASONS).includes(text);

/** The menu leaves the reason in the address, since the position there has lost the file's hidden mines. */
export function WhyNotPlayable({ file: latest }: { file: MinefieldFile }): ReactNode {
  const dispatch = useAppDispatch();
  const { query } = useAddress().route;
  // An edit takes the reason out of the address, but the note stays: its going would move the board under a finger.
  const isEdited = useAppSelector((state) => state.position.edits.length > 0);
  const [opened, setOpened] = useState({ query, file: latest });
  if (
    !isEdited &&
    (opened.query.why !== query.why || opened.query.marked !== query.marked || opened.file !== latest)
  )
    setOpened({ query, file: latest });
  const [{ why, marked }, file] = [opened.query, opened.file];
  const { rules, flags, unplayable } = file;
  if (!isReason(why) || !/^\d+$/.test(marked ?? '')) return null;
  return (
    <p className={styles.why}>
      This file is not a playable board: {REASONS[why](Number(marked), rules.mines)}.{' '}
      {why === 'flags' && unplayable?.why === why && (
        <Button variant="quiet" onClick={() => dispatch(playBoard(rules, layoutOf(rules, flags)))}>
          Play with mines under the flags
        </Button>
      )}
    </p>
  );
}
