import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { useSay } from '@/components/Words';
import { RulesSelect, TeamNameField } from '@/features/battleship/menu/choices';
import styles from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { TIME_LIMITS, type TimeLimit } from '@/formats/api/client';
import { matchesApi } from '@/store/api/matches';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectSettings, settingsChanged } from '@/store/settings';
import { CodeForm } from './CodeForm';
import { LiveMatches } from './LiveMatches';
import { RulesSummary } from './RulesSummary';

/** Not a plain number, which an object would put before "No limit". */
const keyOf = (limit: TimeLimit | null): string => `within ${limit}`;

export default function NewMatchScreen(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, teamNames, timeLimit } = useAppSelector(selectSettings);
  const [createMatch, { isLoading, error }] = matchesApi.useCreateMatchMutation();
  const create = (): void => void (isLoading || createMatch({ name: teamNames[0], rules, timeLimit }));

  return (
    <Page title={say('newMatch.title')}>
      <div className={styles.narrow}>
        <h1>{say('newMatch.title')}</h1>
        <CodeForm />
        <Card title={say('newMatch.heading')}>
          <p>{say('newMatch.about')}</p>
          <TeamNameField
            label={say('setUp.teamName')}
            name={teamNames[0]}
            onRename={(name) => dispatch(rememberTeamName(0, name))}
          />
          <RulesSelect forMatch />
          <Choice
            label={say('newMatch.timeLimit')}
            options={Object.fromEntries(
              [null, ...TIME_LIMITS].map((limit) => [keyOf(limit), say(`newMatch.limit.${limit ?? 'none'}`)]),
            )}
            value={keyOf(timeLimit)}
            onChange={(key) =>
              dispatch(
                settingsChanged({
                  timeLimit: TIME_LIMITS.find((limit) => key === keyOf(limit)) ?? null,
                }),
              )
            }
          />
          <RulesSummary rules={rules} timeLimit={timeLimit} />
          <Button variant="primary" large aria-disabled={isLoading} onClick={create}>
            {say('newMatch.create')}
          </Button>
          <ProblemAlert problem={error} />
        </Card>
        <LiveMatches />
      </div>
    </Page>
  );
}
