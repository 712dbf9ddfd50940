import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../../components/Button';
import { useAppSelector } from '../../store/hooks';
import type { MatchFacts } from '../../store/online/onlineSlice';
import { ServerProblem } from '../profile/ServerProblem';
import { useServerAction } from '../profile/useServer';

export function RematchButton({ match }: { match: MatchFacts }): ReactNode {
  const [, navigate] = useLocation();
  const { run, problem } = useServerAction();
  const { ownSeat } = useAppSelector((state) => state.board);
  const offered = match.rematch !== null && match.rematch.by !== ownSeat;
  return (
    <>
      <Button
        variant={offered ? 'primary' : 'outlined'}
        onClick={() =>
          run(
            ({ matches }) => matches.rematch(match.id),
            (id) => navigate(`/match/${id}`),
          )
        }
      >
        Rematch
      </Button>
      <ServerProblem problem={problem} />
    </>
  );
}
