import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { keptFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { useAppSelector } from '@/store/hooks';

/** For the finished game in the store. `otherwise` is for any but a match that was played in this browser. */
export function RematchButton({
  otherwise,
  primary,
}: {
  otherwise: ReactNode;
  primary?: boolean;
}): ReactNode {
  const id = useAppSelector(({ board, online }) => (board.id === online.seatedIn ? board.id : null));
  const [rematch, { isLoading, error }] = matchesApi.useRematchMutation(keptFor('rematch', id ?? ''));
  if (id === null) return otherwise;
  return (
    <>
      <Button variant={primary ? 'primary' : 'outlined'} onClick={() => isLoading || rematch(id)}>
        Rematch
      </Button>
      <ProblemAlert problem={error} />
    </>
  );
}
