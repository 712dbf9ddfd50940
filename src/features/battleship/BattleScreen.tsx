import type { ReactNode } from 'react';
import { selectMode } from '@/store/battleship/board';
import { selectIsBattleReviewOpen } from '@/store/battleship/review';
import { selectOwnDraft, selectViewer } from '@/store/battleship/viewer';
import { useAppSelector } from '@/store/hooks';
import { PlacementScreen } from './placement/PlacementScreen';
import { DuelScreen } from './play/DuelScreen';
import { HandOver } from './play/HandOver';
import { SoloScreen } from './play/SoloScreen';
import { ReviewScreen } from './review/ReviewScreen';

/** Whichever screen the game of Battleship calls for now. */
export function BattleScreen(): ReactNode {
  const reviewing = useAppSelector(selectIsBattleReviewOpen);
  const solo = useAppSelector((state) => selectMode(state) === 'solo');
  const viewer = useAppSelector(selectViewer);
  const draft = useAppSelector(selectOwnDraft);

  if (reviewing) return <ReviewScreen />;
  if (solo) return <SoloScreen />;
  if (viewer === null) return <HandOver />;
  return draft ? (
    <PlacementScreen key={viewer} seat={viewer} draft={draft} />
  ) : (
    <DuelScreen viewer={viewer} />
  );
}
