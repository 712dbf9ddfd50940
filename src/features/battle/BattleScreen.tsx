import { lazy, type ReactNode } from 'react';
import { useAppSelector } from '../../store/hooks';
import { SoloScreen } from './SoloScreen';

const TwoSidedScreen = lazy(() => import('./TwoSidedScreen'));

export function BattleScreen(): ReactNode {
  const solo = useAppSelector((state) => state.board.mode === 'solo');
  return solo ? <SoloScreen /> : <TwoSidedScreen />;
}
