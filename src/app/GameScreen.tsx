import { lazy, useEffect, type ReactNode } from 'react';
import { BattleScreen } from '../features/battle/BattleScreen';
import { ProblemPage } from '../features/page/ProblemPage';
import { LazySavingWatch } from '../features/saved/lazyParts';
import { gameLeft, gameResumed } from '../store/gameEvents';
import { useAppDispatch, useAppSelector } from '../store/hooks';
import { selectGameId } from '../store/replay/timelineSelectors';

const MinesweeperGame = lazy(() => import('../features/minesweeper/MinesweeperGame'));

/** Whatever game the store holds, so that a jump or an import in DevTools is shown and not undone. */
export function GameScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const id = useAppSelector(selectGameId);
  const isMinefield = useAppSelector((state) => state.minefield !== null);

  useEffect(() => {
    dispatch(gameResumed());
    return () => void dispatch(gameLeft());
  }, [dispatch]);

  if (id === null) return <ProblemPage title="No game" message="No game is open." />;
  return (
    <>
      <LazySavingWatch />
      {isMinefield ? <MinesweeperGame key={id} /> : <BattleScreen key={id} />}
    </>
  );
}
