import { useMemo, type ReactNode } from 'react';
import { StepList } from '../../../components/StepList';
import { percent } from '../../../lib/percent';
import { timeAt } from '../../../rules/minesweeper/standing';
import { scrubTo } from '../../../store/game/replayThunks';
import { selectStep } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectField, selectIsReviewing, selectReview } from '../../../store/minesweeper/gameSelectors';
import { resultOf } from '../../../store/minesweeper/narration';
import { TONES } from '../review/tones';

/** In a replay a row shows the board after its move. In a review it shows the board before, as it was judged. */
export function MoveList(): ReactNode {
  const dispatch = useAppDispatch();
  const field = useAppSelector(selectField);
  const step = useAppSelector(selectStep);
  const reviewing = useAppSelector(selectIsReviewing);
  const review = useAppSelector(selectReview);
  const openings = useMemo(() => new Map(review?.map((opening) => [opening.step, opening])), [review]);
  const ahead = Number(reviewing);

  function renderRow(number: number): ReactNode {
    const opening = reviewing ? openings.get(number) : undefined;
    return (
      <>
        <b>{field.moves[number - 1].cell}</b>{' '}
        <span data-tone={opening && TONES[opening.verdict]}>
          {opening?.verdict ?? resultOf(field, number)}
        </span>{' '}
        <small>
          {reviewing ? opening && percent(opening.risk) : (timeAt(field, number) / 1000).toFixed(1)}
        </small>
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
