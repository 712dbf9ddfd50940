import { useEffect, useState, type ReactNode } from 'react';
import { BattleScreen } from '../features/battle/BattleScreen';
import { ProblemPage } from '../features/page/ProblemPage';
import { gameLeft, gameResumed } from '../store/gameEvents';
import { useAppDispatch, useAppSelector } from '../store/hooks';
import { selectGameId } from '../store/replay/timelineSelectors';

/**
 * The id is looked at only on arrival. After that the screen shows whatever the store holds,
 * so that a jump or an import in DevTools is shown and not undone.
 */
export function GameRoute({ id }: { id: string }): ReactNode {
  const dispatch = useAppDispatch();
  const heldId = useAppSelector(selectGameId);
  const [found] = useState(heldId === id);

  useEffect(() => {
    if (!found) return;
    dispatch(gameResumed());
    return () => void dispatch(gameLeft());
  }, [dispatch, found]);

  if (!found || heldId === null)
    return <ProblemPage title="No such game" message="This game is not on this device." />;
  return <BattleScreen key={heldId} />;
}
