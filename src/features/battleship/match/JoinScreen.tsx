import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { Field } from '../../../components/Field';
import type { Invitation } from '../../../formats/api/matches';
import { fail, ok } from '../../../lib/result';
import { DEFAULT_TEAM_NAMES, parseTeamName } from '../../../rules/battleship/players';
import type { ServerApi } from '../../../services/api/createServerApi';
import { navigate } from '../../../services/navigate';
import { rememberTeamName } from '../../../store/battleship/board';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings } from '../../../store/settings';
import styles from '../../account/Profile.module.less';
import { ServerProblem } from '../../account/ServerProblem';
import { useServerAction, useServerQuery } from '../../account/useServer';
import { LoadingPage, Page, ProblemPage } from '../../shared/page/Page';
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
  const usual = DEFAULT_TEAM_NAMES[host === DEFAULT_TEAM_NAMES[1] ? 0 : 1];
  const [typed, setTyped] = useState(
    [host, DEFAULT_TEAM_NAMES[0]].includes(teamNames[0]) ? usual : teamNames[0],
  );
  const name = parseTeamName(typed.trim() || usual);
  const { run, busy, problem } = useServerAction();

  function join(): void {
    if (!name.ok) return;
    if (name.value !== usual) dispatch(rememberTeamName(0, name.value));
    void run(
      ({ matches }) => matches.join(id, code, name.value),
      () => navigate(`/match/${id}`, { replace: true }),
    );
  }

  return (
    <Page title="Invitation">
      <div className={styles.narrow}>
        <h1>
          <bdi>{host}</bdi> invites you to Battleship
        </h1>
        <Card>
          <RulesSummary rules={rules} />
          <Field
            label="Your team name"
            value={typed}
            placeholder={usual}
            problem={name.ok ? null : name.error.message}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
          />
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
function Redirect({ to }: { to: string }): null {
  useEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}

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
