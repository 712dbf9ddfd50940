import type { ReactNode } from 'react';
import { lazyPart } from '../../../components/lazyPart';
import { useAppSelector } from '../../../store/hooks';

const ShotList = lazyPart(() => import('./ShotList'));

/** The list is fetched with the first shot, when it has something to show. */
export function LazyShotList({ onDone }: { onDone?: () => void }): ReactNode {
  const hasShots = useAppSelector((state) => state.shots.length > 0);
  if (!hasShots) return <p>Each shot will be listed here. Pick one to rewind to it.</p>;
  return <ShotList onDone={onDone} />;
}
