import { useEffect, type ReactNode } from 'react';
import { selectReviewedAccuracy } from '../../../store/game/accuracySelectors';
import { followSavedGame } from '../../../store/game/catchUp';
import { selectIsFinished } from '../../../store/game/record';
import { selectGameId } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import type { RootState } from '../../../store/types';
import { SavingNotice } from './SavingNotice';
import { useBackgroundReview } from './useBackgroundReview';

/** An open review has the worker to itself. */
const selectGameToReview = (state: RootState): string | null =>
  selectIsFinished(state) && !state.review ? selectGameId(state) : null;

/** While a game is on screen, keeps it current with other tabs, and says when it is not being saved. */
export default function SavingWatch(): ReactNode {
  const dispatch = useAppDispatch();
  useEffect(() => dispatch(followSavedGame()), [dispatch]);
  const id = useAppSelector(selectGameId);
  const accuracy = useAppSelector(selectReviewedAccuracy);
  useEffect(() => {
    if (id !== null && accuracy !== null)
      void dispatch((_, __, { library }) => library.setAccuracy(id, accuracy));
  }, [dispatch, id, accuracy]);
  useBackgroundReview(useAppSelector(selectGameToReview));
  return <SavingNotice />;
}
