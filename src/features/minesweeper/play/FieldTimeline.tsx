import { useMemo, type ReactNode } from 'react';
import type { TrackMark } from '../../../components/TrackMarks';
import { isBadGuess } from '../../../engine/minesweeper/verdicts';
import { useAppSelector } from '../../../store/hooks';
import { selectReview } from '../../../store/minesweeper/gameSelectors';
import { Timeline } from '../../shared/timeline/Timeline';

const KEYS = {
  'Enter Space': 'Open a cell, or chord a number',
  F: 'Flag or unflag',
  Q: 'Question mark',
  C: 'Chord',
  H: 'Hint',
  'N F2': 'New game',
};

/** Once the game is reviewed, its guesses are marked on the track. */
export function FieldTimeline(): ReactNode {
  const review = useAppSelector(selectReview);
  const marks = useMemo(
    () =>
      (review ?? [])
        .filter((opening) => opening.risk > 0)
        .map((opening): TrackMark => ({
          step: opening.step,
          kind: isBadGuess(opening) ? 'major' : 'notable',
        })),
    [review],
  );
  return <Timeline unit="move" marks={marks} keys={KEYS} />;
}
