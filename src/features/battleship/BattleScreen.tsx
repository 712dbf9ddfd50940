import { lazy, useEffect, type ReactNode } from 'react';
import { fetchPartsAhead, onDemand } from '@/components/onDemand';
import { LoadingPage } from '@/features/shared/page/Page';
import { selectOwnDraft, selectViewer } from '@/store/battleship/view';
import { useAppSelector } from '@/store/hooks';

// A game's address opens on one of these. The others come in the middle of one, and so are fetched ahead.
const SoloScreen = lazy(() => import(/* webpackChunkName: "solo" */ './play/SoloScreen'));
const PlacementScreen = lazy(() => import(/* webpackChunkName: "placement" */ './placement/PlacementScreen'));
const ReviewScreen = lazy(() => import(/* webpackChunkName: "review" */ './review/ReviewScreen'));

const DuelScreen = onDemand(
  async () => (await import(/* webpackChunkName: "duel" */ './play/DuelScreen')).DuelScreen,
  <LoadingPage />,
);
const HandOver = onDemand(
  async () => (await import(/* webpackChunkName: "duel" */ './play/HandOver')).HandOver,
  <LoadingPage />,
);

/** Long enough for the first board to have the connection to itself. */
const FETCH_AHEAD_MS = 1000;

/** Whichever screen the game of Battleship calls for now. */
export function BattleScreen(): ReactNode {
  const reviewing = useAppSelector((state) => state.review !== null);
  const solo = useAppSelector((state) => state.board.mode === 'solo');
  const viewer = useAppSelector(selectViewer);
  const draft = useAppSelector(selectOwnDraft);
  useEffect(() => {
    const timer = setTimeout(fetchPartsAhead, FETCH_AHEAD_MS);
    return () => clearTimeout(timer);
  }, []);

  if (reviewing) return <ReviewScreen />;
  if (solo) return <SoloScreen />;
  if (viewer === null) return <HandOver />;
  return draft ? (
    <PlacementScreen key={viewer} seat={viewer} draft={draft} />
  ) : (
    <DuelScreen viewer={viewer} />
  );
}
