import type { ReactNode } from 'react';
import { selectOwnDraft, selectViewer } from '../../store/battleship/viewSelectors';
import { useAppSelector } from '../../store/hooks';
import { PlacementScreen } from './placement/PlacementScreen';
import { DuelScreen } from './play/DuelScreen';
import { HandOver } from './play/HandOver';

/** Whichever screen a game of two sides calls for now. */
export default function TwoSidedScreen(): ReactNode {
  const viewer = useAppSelector(selectViewer);
  const draft = useAppSelector(selectOwnDraft);
  if (viewer === null) return <HandOver />;
  return draft ? (
    <PlacementScreen key={viewer} seat={viewer} draft={draft} />
  ) : (
    <DuelScreen viewer={viewer} />
  );
}
