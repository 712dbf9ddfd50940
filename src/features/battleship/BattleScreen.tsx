import { lazy, type ReactNode } from 'react';
import { selectIsOver } from '../../store/battleship/gameSelectors';
import { useAppSelector } from '../../store/hooks';
import { useSearch } from '../shared/routing/route';
import { SoloScreen } from './play/SoloScreen';

const ReviewScreen = lazy(() => import('./review/ReviewScreen'));
const TwoSidedScreen = lazy(() => import('./TwoSidedScreen'));

/** The review is `?review=SEAT` on a game's own route, so Back leaves it and a reload keeps it. */
export function BattleScreen(): ReactNode {
  const solo = useAppSelector((state) => state.board.mode === 'solo');
  const over = useAppSelector(selectIsOver);
  const review = new URLSearchParams(useSearch()).get('review');
  if (over && review !== null) return <ReviewScreen seat={review === '1' && !solo ? 1 : 0} />;
  return solo ? <SoloScreen /> : <TwoSidedScreen />;
}
