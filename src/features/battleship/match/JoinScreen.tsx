import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { Sentence, useSay } from '@/components/Words';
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
import { teamName, typedTeamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { RulesSummary } from './RulesSummary';

type JoinProps = InvitationKey & Pick<Invitation, 'host' | 'bot' | 'rules' | 'timeLimit'>;

function JoinForm({ id, code, host, bot, rules, timeLimit }: JoinProps): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { teamNames } = useAppSelector(selectSettings);
  // Two players who both kept the usual name should not be called the same.
  const usual = DEFAULT_TEAM_NAMES[host === DEFAULT_TEAM_NAMES[1] ? 0 : 1];
  const usualWords = teamName(say, { name: usual });
  const hasNoOwnName = [host, ...DEFAULT_TEAM_NAMES].includes(teamNames[0]);
  const [typed, setTyped] = useState(hasNoOwnName ? usualWords : teamNames[0]);
  const name = parseTeamName(typedTeamName(say, typed).trim() || usual, host);
  const [joinMatch, { isLoading, error }] = matchesApi.useJoinMatchMutation();

  function join(): void {
    if (!name.ok || isLoading) return;
    if (name.value !== usual) dispatch(rememberTeamName(0, name.value));
    void joinMatch({ id, code, name: name.value });
  }

  return (
    <Page title={say('join.title')}>
      <div className={styles.narrow}>
        <h1>
          <Sentence id="join.heading" values={{ team: <bdi>{teamName(say, { name: host })}</bdi> }} />
        </h1>
        <Card>
          {bot && <p>{say('match.enemyIsBot')}</p>}
          <RulesSummary rules={rules} timeLimit={timeLimit} />
          <Field
            label={say('join.teamName')}
            value={typed}
            placeholder={usualWords}
            problem={name.ok ? null : describeProblem(say, name.error)}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button variant="primary" large aria-disabled={isLoading} onClick={join}>
            {say('join.accept')}
          </Button>
          <ProblemAlert problem={error} />
          <p className={styles.note}>{say('join.noAccount')}</p>
        </Card>
      </div>
    </Page>
  );
}

/** Opening the link only reads the invitation. The seat is taken by the button. */
export default function JoinScreen({ id, code }: { id: string; code: string }): ReactNode {
  const say = useSay();
  const key = { id, code: hideSecret(code) };
  const { data: invitation, error, refetch } = matchesApi.useReceivedInvitationQuery(key);
  if (!error) return invitation ? <JoinForm {...key} {...invitation} /> : <LoadingPage />;
  return (
    <ProblemPage title={say('join.failed')} message={describeProblem(say, error)}>
      {error.code === 'not-found' || error.code === 'seat-taken' ? (
        <ButtonLink href={hrefOf(paths.newMatch())}>{say('join.makeOwn')}</ButtonLink>
      ) : (
        <Button onClick={refetch}>{say('match.tryAgain')}</Button>
      )}
    </ProblemPage>
  );
}
