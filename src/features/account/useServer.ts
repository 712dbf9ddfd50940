import { useCallback, useEffect, useState } from 'react';
import { ok, type Problem, type Result } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import type { SyncStatus } from '../../services/sync/createSync';
import { useAppDispatch } from '../../store/hooks';
import { withServer } from '../../store/online/serverThunks';

// Accounts and seats hold secrets, so screens ask the service for them and keep them out of the store.

type Work<T> = (server: ServerApi) => Result<T> | Promise<Result<T>>;

/** The answer, or `null` until it first arrives, and a function that asks again. */
export function useServerQuery<T>(query: Work<T>): [Result<T> | null, () => void] {
  const dispatch = useAppDispatch();
  const [answer, setAnswer] = useState<Result<T> | null>(null);
  const [asked, setAsked] = useState(0);

  useEffect(() => {
    let wanted = true;
    void dispatch(withServer(query)).then((latest) => wanted && setAnswer(latest));
    return () => void (wanted = false);
  }, [dispatch, query, asked]);

  return [answer, useCallback(() => setAsked((count) => count + 1), [])];
}

interface Action {
  /** Does nothing while an earlier call is under way, so a double click sends one request. */
  run<T>(work: Work<T>, then?: (value: T) => void): Promise<void>;
  busy: boolean;
  problem: Problem | null;
  dismiss(): void;
}

export function useServerAction(): Action {
  const dispatch = useAppDispatch();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);

  async function run<T>(work: Work<T>, then?: (value: T) => void): Promise<void> {
    if (busy) return;
    setBusy(true);
    const result = await dispatch(withServer(work));
    setBusy(false);
    setProblem(result.ok ? null : result.error);
    if (result.ok) then?.(result.value);
  }
  return { run, busy, problem, dismiss: () => setProblem(null) };
}

export interface Standing extends SyncStatus {
  email: string | null;
  lapsed: string | null;
}

/** Who is signed in, and how far their games are in step. `null` until it is known. */
export function useStanding(): Standing | null {
  const dispatch = useAppDispatch();
  const [standing, setStanding] = useState<Standing | null>(null);

  useEffect(() => {
    const subscribed = dispatch(
      withServer(({ account, sync }) => {
        const read = (): void =>
          setStanding({ ...sync.status(), email: account.email(), lapsed: account.lapsed() });
        read();
        return ok(sync.subscribe(read));
      }),
    );
    return () => void subscribed.then((unsubscribe) => unsubscribe.ok && unsubscribe.value());
  }, [dispatch]);

  return standing;
}
