import { useEffect } from 'react';
import { useLocation, useSearch } from 'wouter';
import { useAppDispatch } from '../../store/hooks';
import { switchReview } from '../../store/minesweeper/reviewThunks';

/** The review is `?review` on a game's own route, so Back leaves it and a reload keeps it. */
export function useReviewRoute(): void {
  const dispatch = useAppDispatch();
  const wanted = new URLSearchParams(useSearch()).has('review');
  useEffect(() => dispatch(switchReview(wanted)), [dispatch, wanted]);
}

export function useGoToReview(): (open: boolean) => void {
  const [path, navigate] = useLocation();
  return (open) => navigate(open ? `${path}?review` : path);
}
