import { useMemo, type ReactNode } from 'react';
import { StepList } from '@/components/LongList';
import type { TrackMark } from '@/components/Scrubber';
import { moveResult } from '@/features/minesweeper/board/moveText';
import { TONES } from '@/features/minesweeper/review/ReviewCard';
import { Timeline } from '@/features/shared/timeline/Timeline';
import { durationText } from '@/lib/dates';
import { percent } from '@/lib/words';
import { isBadGuess } from '@/rules/minesweeper/review';
import { timeAt } from '@/rules/minesweeper/standing';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectFieldReview, selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import { ENGLISH } from '@/words/languages';

/** Once the game is reviewed, its guesses are marked on the track. */
export function FieldTimeline(): ReactNode {
  const review = useAppSelector(selectFieldReview);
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
  return <Timeline unit="move" marks={marks} />;
}

/** In a replay a row shows the board after its move. In a review it shows the board before, as it was judged. */
export function MoveList(): ReactNode {
  const dispatch = useAppDispatch();
  const field = useAppSelector(selectShownField);
  const step = useAppSelector(selectStep);
  const reviewing = useAppSelector(selectIsFieldReviewOpen);
  const review = useAppSelector(selectFieldReview);
  const openings = useMemo(() => new Map(review?.map((opening) => [opening.step, opening])), [review]);
  const ahead = Number(reviewing);

  function renderRow(number: number): ReactNode {
    const opening = reviewing ? openings.get(number) : undefined;
    return (
      <>
        <b>{field.moves[number - 1].cell}</b>{' '}
        <span data-tone={opening && TONES[opening.verdict]}>
          {opening?.verdict ?? moveResult(ENGLISH.say, field, number)}
        </span>{' '}
        <small>{reviewing ? opening && percent(opening.risk) : durationText(timeAt(field, number), 1)}</small>
      </>
    );
  }

  return (
    <StepList
      label="Moves"
      count={field.moves.length}
      current={step + ahead}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number - ahead))}
      empty="Each move will be listed here. Pick one to rewind to it."
    />
  );
}
