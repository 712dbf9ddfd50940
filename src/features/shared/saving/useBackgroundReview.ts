import { useEffect } from 'react';
import { reviewUnreviewed } from '../../../store/game/accuracy';
import { useAppDispatch } from '../../../store/hooks';

/** Has the worker find the missing accuracy of the game with this id, or of `'all'`, while the component is shown. */
export function useBackgroundReview(scope: string | null): void {
  const dispatch = useAppDispatch();
  useEffect(() => (scope === null ? undefined : dispatch(reviewUnreviewed(scope))), [dispatch, scope]);
}
