import type { ReactNode } from 'react';
import { hrefOf } from '@/features/shared/routing/routing';
import { selectIsPracticeBattle } from '@/store/battleship/board';
import { selectReturnAddress } from '@/store/battleship/review';
import { useAppSelector } from '@/store/hooks';

/** Says that a game is practice. A copy made from a review links back to the step that it was made at. */
export function PracticeLabel(): ReactNode {
  const practice = useAppSelector(selectIsPracticeBattle);
  const origin = useAppSelector(selectReturnAddress);
  if (!practice) return null;
  return (
    <small>
      {origin ? (
        <a href={hrefOf(origin)} aria-label="Practice: back to the review" title="Back to the review">
          ← Practice
        </a>
      ) : (
        'Practice'
      )}
    </small>
  );
}
