import { useEffect, useState } from 'react';
import type { Result } from '../../../lib/result';
import { useAppDispatch } from '../../../store/hooks';
import type { AppThunk } from '../../../store/types';

type Follow = (id: string, signal: AbortSignal) => AppThunk<Promise<Result<unknown>>>;

/** Keeps a game in touch with the server for as long as the screen is open, and gives what the thunk gives. */
export function useFollowing(follow: Follow, id: string): Result<unknown> | null {
  const dispatch = useAppDispatch();
  const [outcome, setOutcome] = useState<Result<unknown> | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    void dispatch(follow(id, leaving.signal)).then((result) => leaving.signal.aborted || setOutcome(result));
    return () => leaving.abort();
  }, [dispatch, follow, id]);
  return outcome;
}
