import { useEffect } from 'react';
import { useAppDispatch } from '../../../store/hooks';
import { switchReview } from '../../../store/minesweeper/reviewThunks';
import { navigate, usePath, useSearch } from '../../shared/routing/route';

/** The review is `?review` on a game's own route, so Back leaves it and a reload keeps it. */
export function useReviewRoute(): void {
  const dispatch = useAppDispatch();
  const wanted = new URLSearchParams(useSearch()).has('review');
  useEffect(() => dispatch(switchReview(wanted)), [dispatch, wanted]);
}

export function useGoToReview(): (open: boolean) => void {
  const path = usePath();
  return (open) => navigate(open ? `${path}?review` : path);
}
