import { useEffect, type ReactNode } from 'react';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { selectReviewedAccuracy } from '../../store/library/accuracySelectors';
import { followSavedGame } from '../../store/library/catchUp';
import { withLibrary } from '../../store/library/libraryThunks';
import { selectIsFinished } from '../../store/library/recordSelectors';
import { selectGameId } from '../../store/replay/timelineSelectors';
import type { RootState } from '../../store/types';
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
      void dispatch(withLibrary((library) => library.setAccuracy(id, accuracy)));
  }, [dispatch, id, accuracy]);
  useBackgroundReview(useAppSelector(selectGameToReview));
  return <SavingNotice />;
}
