import { lazy, useState, type ReactNode } from 'react';
import { selectGameId } from '../store/game/timeline';
import { useAppSelector } from '../store/hooks';
import { selectIsRefereed } from '../store/online/onlineSelectors';
import { GameScreen } from './GameScreen';

const SavedGame = lazy(() => import('../features/shared/saving/SavedGame'));

/** The id is looked at only on arrival: a game that the store does not hold is read from the library. */
export function GameRoute({ id }: { id: string }): ReactNode {
  const [held] = useState(useAppSelector((state) => selectGameId(state) === id && !selectIsRefereed(state)));
  const screen = <GameScreen />;
  return held ? screen : <SavedGame id={id}>{screen}</SavedGame>;
}
