import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { selectOwnDraft } from '../../../store/battleship/viewSelectors';
import { useAppSelector } from '../../../store/hooks';
import { followMatch } from '../../../store/online/followMatch';
import { selectMatch } from '../../../store/online/onlineSlice';
import { LoadingPage } from '../../shared/page/LoadingPage';
import { ProblemPage } from '../../shared/page/ProblemPage';
import { Lobby } from './Lobby';
import { MatchNotice } from './MatchNotice';
import { ConnectionNotice } from './Notice';
import { useFollowing } from './useFollowing';

const GONE = 'The server has no such match. One that nobody joins is dropped after seven days.';

/** Keeps a match live. Placing and firing are on the usual screens, which are its children. */
export function MatchScreen({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const ended = useFollowing(followMatch, id);
  const match = useAppSelector(selectMatch);
  const held = useAppSelector((state) => state.board.id === id);
  const placing = useAppSelector(selectOwnDraft) !== null;
  const [placesEarly, setPlacesEarly] = useState(false);

  if (ended?.ok === false) {
    const { code, message } = ended.error;
    return (
      <ProblemPage title="This match cannot be opened" message={code === 'not-found' ? GONE : message}>
        <ButtonLink href="#/match">Your matches</ButtonLink>
      </ProblemPage>
    );
  }
  if (!held || match?.id !== id) {
    return (
      <>
        <ConnectionNotice />
        <LoadingPage />
      </>
    );
  }

  const waiting =
    match.phase === 'inviting' ? !(placing && placesEarly) : match.phase === 'placing' && !placing;
  return (
    <>
      <MatchNotice match={match} />
      {waiting ? (
        <Lobby match={match} onPlace={placing ? () => setPlacesEarly(true) : undefined} />
      ) : (
        children
      )}
    </>
  );
}
