import { useEffect, useState, type ReactNode } from 'react';
import { startGame, type GameChoice } from '../../../store/battleship/startGame';
import { useAppDispatch } from '../../../store/hooks';
import { LoadingPage } from '../../shared/page/LoadingPage';
import { ProblemPage } from '../../shared/page/ProblemPage';
import { navigate } from '../../shared/routing/route';

/** Starts a game, then replaces itself with that game's route, so that a reload resumes. */
export function StartRoute({ choice }: { choice: GameChoice }): ReactNode {
  const dispatch = useAppDispatch();
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    const leaving = new AbortController();
    void dispatch(startGame(choice, leaving.signal)).then((started) => {
      if (started.ok) navigate(`/game/${started.value}`, { replace: true });
      else if (!leaving.signal.aborted) setProblem(started.error.message);
    });
    return () => leaving.abort();
  }, [choice, dispatch]);

  return problem ? <ProblemPage title="The game could not start" message={problem} /> : <LoadingPage />;
}
