import { lazy, useEffect, useState, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import type { Result } from '../../../lib/result';
import { hasServer } from '../../../services/api/address';
import { openSavedGame } from '../../../store/game/openRecord';
import { useAppDispatch } from '../../../store/hooks';
import { LoadingPage } from '../page/LoadingPage';
import { ProblemPage } from '../page/ProblemPage';
import { DamagedGameButton } from './DamagedGameButton';

const RemoteGame = lazy(() => import('../../account/RemoteGame'));

const NOTHING_TO_EXPORT = /^(no-such-game|storage-|library-)/;

/** Puts a saved game in the store, and then shows its children. */
export default function SavedGame({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const dispatch = useAppDispatch();
  const [opened, setOpened] = useState<Result<unknown> | null>(null);

  useEffect(() => {
    const leaving = new AbortController();
    void dispatch(openSavedGame(id, leaving.signal)).then(setOpened);
    return () => leaving.abort();
  }, [dispatch, id]);

  if (!opened) return <LoadingPage />;
  if (opened.ok) return children;
  const absent = NOTHING_TO_EXPORT.test(opened.error.code);
  const problem = (
    <ProblemPage title="This game cannot be opened" message={opened.error.message}>
      <ButtonLink href="#/games">Your games</ButtonLink>
      {!absent && <DamagedGameButton id={id} />}
      {absent && hasServer && <ButtonLink href="#/profile">Your profile</ButtonLink>}
    </ProblemPage>
  );
  if (!absent || !hasServer) return problem;
  return (
    <RemoteGame id={id} otherwise={problem}>
      {children}
    </RemoteGame>
  );
}
