import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { navigate } from '../../../services/navigate';
import { rememberTeamName } from '../../../store/battleship/board';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings } from '../../../store/settings';
import styles from '../../account/Profile.module.less';
import { ServerProblem } from '../../account/ServerProblem';
import { useServerAction } from '../../account/useServer';
import { Page } from '../../shared/page/Page';
import { RulesSelect, TeamNameField } from '../menu/choices';
import { LiveMatches } from './LiveMatches';
import { RulesSummary } from './RulesSummary';

export function NewMatchScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, teamNames } = useAppSelector(selectSettings);
  const { run, busy, problem } = useServerAction();
  const create = (): Promise<void> =>
    run(
      ({ matches }) => matches.create(teamNames[0], rules),
      (id) => navigate(`/match/${id}`),
    );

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
          <Button variant="primary" large aria-disabled={busy} onClick={create}>
            Create the match
          </Button>
          <ServerProblem problem={problem} />
        </Card>
        <LiveMatches />
      </div>
    </Page>
  );
}
