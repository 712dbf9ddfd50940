import { useCallback, type ReactNode } from 'react';
import { ButtonLink } from '../../components/Button';
import { ok } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { followDrawnGame } from '../../store/online/followDrawnGame';
import { ConnectionNotice } from '../battleship/match/Notice';
import { useFollowing } from '../battleship/match/useFollowing';
import { LoadingPage } from '../shared/page/LoadingPage';
import { ProblemPage } from '../shared/page/ProblemPage';
import { Redirect } from '../shared/routing/Redirect';
import { useServerQuery } from './useServer';

interface Props {
  id: string;
  /** What to show if the server has no such game either. */
  otherwise: ReactNode;
  children: ReactNode;
}

function ProfileGame({ id, otherwise, children }: Props): ReactNode {
  const opened = useFollowing(followDrawnGame, id);
  if (opened?.ok === false) {
    if (['not-found', 'bad-request'].includes(opened.error.code)) return otherwise;
    return (
      <ProblemPage title="This game cannot be opened" message={opened.error.message}>
        <ButtonLink href="#/profile">Your profile</ButtonLink>
      </ProblemPage>
    );
  }
  return (
    <>
      <ConnectionNotice />
      {opened ? children : <LoadingPage />}
    </>
  );
}

/** A game that is not saved in this browser may be a live match, or in the player's profile. */
export default function RemoteGame(props: Props): ReactNode {
  const { id } = props;
  const [found] = useServerQuery(
    useCallback(
      ({ account, matches }: ServerApi) =>
        ok({ seated: matches.notes().some((note) => note.id === id), signedIn: account.email() !== null }),
      [id],
    ),
  );
  if (!found) return <LoadingPage />;
  if (found.ok && found.value.seated) return <Redirect to={`/match/${id}`} />;
  return found.ok && found.value.signedIn ? <ProfileGame {...props} /> : props.otherwise;
}
