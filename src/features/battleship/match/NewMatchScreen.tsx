import type { ReactNode } from 'react';
import { ProblemAlert } from '../../../components/Alert';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { matchesApi } from '../../../store/api/matches';
import { rememberTeamName } from '../../../store/battleship/board';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings } from '../../../store/settings';
import styles from '../../shared/page/cards.module.less';
import { Page } from '../../shared/page/Page';
import { RulesSelect, TeamNameField } from '../menu/choices';
import { LiveMatches } from './LiveMatches';
import { RulesSummary } from './RulesSummary';

export function NewMatchScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, teamNames } = useAppSelector(selectSettings);
  const [createMatch, { isLoading, error }] = matchesApi.useCreateMatchMutation();
  const create = (): void => void (isLoading || createMatch({ name: teamNames[0], rules }));

  return (
    <Page title="Play a friend">
      <div className={styles.narrow}>
        <h1>Play a friend</h1>
        <Card title="New match">
          <p>You get a link to send. Neither of you needs an account.</p>
          <TeamNameField
            label="Team name"
            name={teamNames[0]}
            onRename={(name) => dispatch(rememberTeamName(0, name))}
          />
          <RulesSelect forMatch />
          <RulesSummary rules={rules} />
          <Button variant="primary" large aria-disabled={isLoading} onClick={create}>
            Create the match
          </Button>
          <ProblemAlert problem={error} />
        </Card>
        <LiveMatches />
      </div>
    </Page>
  );
}
