import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { useAppSelector } from '@/store/hooks';
import { selectSeatedMatchId } from '@/store/online/online';

/** For the finished game in the store. `otherwise` is for any but a match that was played in this browser. */
export function RematchButton({
  otherwise,
  primary,
}: {
  otherwise: ReactNode;
  primary?: boolean;
}): ReactNode {
  const id = useAppSelector(selectSeatedMatchId);
  const [rematch, { isLoading, error }] = matchesApi.useRematchMutation(cacheKeyFor('rematch', id ?? ''));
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
