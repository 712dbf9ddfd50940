import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import styles from '@/features/shared/page/cards.module.less';
import { LoadingPage, Page, ProblemPage } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import type { Invitation } from '@/formats/api/matches';
import { DEFAULT_TEAM_NAMES, parseTeamName } from '@/rules/battleship/players';
import { matchesApi, type InvitationKey } from '@/store/api/matches';
import { hideSecret } from '@/store/api/server';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import { inEnglish } from '@/words/inEnglish';
import { RulesSummary } from './RulesSummary';

type JoinProps = InvitationKey & Pick<Invitation, 'host' | 'rules' | 'timeLimit'>;

function JoinForm({ id, code, host, rules, timeLimit }: JoinProps): ReactNode {
  const dispatch = useAppDispatch();
  const { teamNames } = useAppSelector(selectSettings);
  // Two players who both kept the usual name should not be called the same.
  const usual = DEFAULT_TEAM_NAMES[host === DEFAULT_TEAM_NAMES[1] ? 0 : 1];
  const [typed, setTyped] = useState(
    [host, DEFAULT_TEAM_NAMES[0]].includes(teamNames[0]) ? usual : teamNames[0],
  );
  const name = parseTeamName(typed.trim() || usual, host);
  const [joinMatch, { isLoading, error }] = matchesApi.useJoinMatchMutation();

  function join(): void {
    if (!name.ok || isLoading) return;
    if (name.value !== usual) dispatch(rememberTeamName(0, name.value));
    void joinMatch({ id, code, name: name.value });
  }

  return (
    <Page title="Invitation">
      <div className={styles.narrow}>
        <h1>
          <bdi>{host}</bdi> invites you to Battleship
        </h1>
        <Card>
          <RulesSummary rules={rules} timeLimit={timeLimit} />
          <Field
            label="Your team name"
            value={typed}
            placeholder={usual}
            problem={name.ok ? null : inEnglish(name.error)}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button variant="primary" large aria-disabled={isLoading} onClick={join}>
            Join the match
          </Button>
          <ProblemAlert problem={error} />
          <p className={styles.note}>You need no account.</p>
        </Card>
      </div>
    </Page>
  );
}

/** Opening the link only reads the invitation. The seat is taken by the button. */
export default function JoinScreen({ id, code }: { id: string; code: string }): ReactNode {
  const key = { id, code: hideSecret(code) };
  const { data: invitation, error, refetch } = matchesApi.useReceivedInvitationQuery(key);
  if (!error) return invitation ? <JoinForm {...key} {...invitation} /> : <LoadingPage />;
  return (
    <ProblemPage title="This invitation cannot be used" message={inEnglish(error) ?? ''}>
      {error.code === 'not-found' || error.code === 'seat-taken' ? (
        <ButtonLink href={hrefOf(paths.newMatch())}>Make your own match</ButtonLink>
      ) : (
        <Button onClick={refetch}>Try again</Button>
      )}
    </ProblemPage>
  );
}
