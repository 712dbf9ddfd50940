import { useCallback, useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../components/Button';
import { Card } from '../../components/Card';
import type { Invitation } from '../../formats/api/matches';
import { fail, ok } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { rememberTeamName } from '../../store/battleship/teamThunks';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { selectSettings } from '../../store/settings/settingsSlice';
import { TeamNameField } from '../battle/TeamNameField';
import { LoadingPage } from '../page/LoadingPage';
import { Page } from '../page/Page';
import { ProblemPage } from '../page/ProblemPage';
import { Redirect } from '../page/Redirect';
import { navigate } from '../page/route';
import styles from '../profile/Profile.module.less';
import { ServerProblem } from '../profile/ServerProblem';
import { useServerAction, useServerQuery } from '../profile/useServer';
import { RulesSummary } from './RulesSummary';

interface Props {
  id: string;
  code: string;
}

const broken = fail(
  'not-found',
  'There is no such invitation. It may have expired, or its link may be cut off.',
);
const used = fail('seat-taken', 'This invitation has been used or called off. Ask your friend for another.');

function JoinForm({ id, code, invitation: { host, rules } }: Props & { invitation: Invitation }): ReactNode {
  const dispatch = useAppDispatch();
  const { teamNames } = useAppSelector(selectSettings);
  // Two players who both kept the usual name should not be called the same.
  const [name, setName] = useState(teamNames[0] === host ? teamNames[1] : teamNames[0]);
  const { run, busy, problem } = useServerAction();

  function rename(typed: string): void {
    setName(typed);
    dispatch(rememberTeamName(0, typed));
  }
  const join = (): Promise<void> =>
    run(
      ({ matches }) => matches.join(id, code, name),
      () => navigate(`/match/${id}`, { replace: true }),
    );

  return (
    <Page title="Invitation">
      <div className={styles.narrow}>
        <h1>
          <bdi>{host}</bdi> invites you to Battleship
        </h1>
        <Card>
          <RulesSummary rules={rules} />
          <TeamNameField label="Your team name" name={name} onRename={rename} />
          <Button variant="primary" large aria-disabled={busy} onClick={join}>
            Join the match
          </Button>
          <ServerProblem problem={problem} />
          <p className={styles.note}>You need no account. This browser keeps your seat.</p>
        </Card>
      </div>
    </Page>
  );
}

/** Opening the link only reads the invitation. The seat is taken by the button. */
export function JoinScreen({ id, code }: Props): ReactNode {
  const [found, askAgain] = useServerQuery(
    useCallback(
      async ({ matches }: ServerApi) => {
        const standing = matches.notes().find((note) => note.id === id)?.standing;
        if (standing === 'live' || standing === 'over') return ok(null);
        const invitation = /^[\w-]+$/.test(id + code) ? await matches.invitation(id, code) : broken;
        if (!invitation.ok) return invitation.error.code === 'not-found' ? broken : invitation;
        return invitation.value.open || standing === 'joining' ? invitation : used;
      },
      [id, code],
    ),
  );

  if (!found) return <LoadingPage />;
  if (found.ok) {
    return found.value ? (
      <JoinForm id={id} code={code} invitation={found.value} />
    ) : (
      <Redirect to={`/match/${id}`} />
    );
  }
  return (
    <ProblemPage title="This invitation cannot be used" message={found.error.message}>
      {found === broken || found === used ? (
        <ButtonLink href="#/match">Make your own match</ButtonLink>
      ) : (
        <Button onClick={askAgain}>Try again</Button>
      )}
    </ProblemPage>
  );
}
