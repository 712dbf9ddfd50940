import { lazy, useEffect, type ReactNode } from 'react';
import { BattleScreen } from '../features/battleship/BattleScreen';
import { ProblemPage } from '../features/shared/page/ProblemPage';
import { LazySavingWatch } from '../features/shared/saving/lazyParts';
import { gameLeft, gameResumed } from '../store/game/events';
import { selectGameId } from '../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../store/hooks';

const MinesweeperGame = lazy(() => import('../features/minesweeper/play/MinesweeperGame'));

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
