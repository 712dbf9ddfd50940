import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { useSay } from '@/components/Words';
import { RulesSelect } from '@/features/battleship/menu/choices';
import { TeamNameField } from '@/features/battleship/menu/TeamNameField';
import styles from '@/features/shared/page/cards.module.less';
import { Page, RefusalAlert } from '@/features/shared/page/Page';
import { Tile } from '@/features/shared/page/Tile';
import { STRANGER_TIME_LIMIT, TIME_LIMITS, type TimeLimit } from '@/formats/api/client';
import { hasServer } from '@/services/api/connect';
import { LONGEST_WAIT_MINUTES } from '@/services/api/queueApi';
import { matchesApi } from '@/store/api/matches';
import { rememberTeamName } from '@/store/battleship/board';
import { playAnyone, selectQueue, stopWaiting, type Waiting } from '@/store/battleship/queue';
import { gameChosen } from '@/store/battleship/start';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings, settingsChanged } from '@/store/settings';
import { CodeForm } from './CodeForm';
import { LiveMatches } from './LiveMatches';
import own from './Match.module.less';
import { RulesSummary } from './RulesSummary';

/** Not a plain number, which an object would put before "No limit". */
const keyOf = (limit: TimeLimit | null): string => `within ${limit}`;

function InviteCard(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, teamNames, timeLimit } = useAppSelector(selectSettings);
  const [createMatch, { isLoading, error }] = matchesApi.useCreateMatchMutation();
  const create = (): void => void (isLoading || createMatch({ name: teamNames[0], rules, timeLimit }));
  return (
    <Card title={say('newMatch.invite')}>
      <Button variant="primary" aria-disabled={isLoading} onClick={create}>
        {say('newMatch.create')}
      </Button>
      <ProblemAlert problem={error} />
      <p className={styles.note}>{say('newMatch.about')}</p>
      <Choice
        label={say('newMatch.timeLimit')}
        options={Object.fromEntries(
          [null, ...TIME_LIMITS].map((limit) => [keyOf(limit), say(`newMatch.limit.${limit ?? 'none'}`)]),
        )}
        value={keyOf(timeLimit)}
        onChange={(key) =>
          dispatch(settingsChanged({ timeLimit: TIME_LIMITS.find((limit) => key === keyOf(limit)) ?? null }))
        }
      />
    </Card>
  );
}

function Ways(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, teamNames } = useAppSelector(selectSettings);
  const isServed = hasServer();
  return (
    <>
      <h1>{say('newMatch.title')}</h1>
      <div className={own.tiles}>
        {isServed && (
          <>
            <Tile
              banner
              icon="swap"
              name={say('anyone.button')}
              about={say('anyone.about')}
              to={() => dispatch(playAnyone())}
            />
            <Tile
              banner
              icon="people"
              name={say('newMatch.room')}
              about={say('newMatch.aboutRoom')}
              to={paths.room()}
            />
          </>
        )}
        <Tile
          banner
          icon="target"
          name={say('challenge.button')}
          about={say('newMatch.aboutChallenge')}
          to={() => dispatch(gameChosen({ mode: 'versus', rules, isChallenge: true }))}
        />
      </div>
      <RefusalAlert />
      {isServed ? (
        <>
          <CodeForm />
          <InviteCard />
        </>
      ) : (
        <p>{say('newMatch.noServer')}</p>
      )}
      <Card title={say('newMatch.setUp')}>
        <TeamNameField
          label={say('setUp.teamName')}
          name={teamNames[0]}
          onRename={(name) => dispatch(rememberTeamName(0, name))}
        />
        <RulesSelect form="match" />
        <RulesSummary rules={rules} timeLimit={null} />
      </Card>
      {isServed && <LiveMatches />}
    </>
  );
}

function WaitingForAnyone({ rules, search }: Waiting): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { level } = useAppSelector(selectSettings);
  return (
    <>
      <h1>{say('anyone.title')}</h1>
      <p role="status">{say(`anyone.${search}`)}</p>
      <ButtonRow>
        <Button variant="primary" onClick={() => dispatch(gameChosen({ mode: 'versus', level, rules }))}>
          {say('anyone.meanwhile')}
        </Button>
        <Button onClick={() => dispatch(stopWaiting())}>{say('anyone.stop')}</Button>
      </ButtonRow>
      <RefusalAlert />
      <p className={styles.note}>{say('anyone.keepsLooking', { minutes: LONGEST_WAIT_MINUTES })}</p>
      <Card title={say('lobby.rules')}>
        <RulesSummary rules={rules} timeLimit={STRANGER_TIME_LIMIT} />
      </Card>
    </>
  );
}

/** Play a friend: every way to play someone on another device. */
export default function NewMatchScreen(): ReactNode {
  const say = useSay();
  const queue = useAppSelector(selectQueue);
  return (
    <Page title={say('newMatch.title')}>
      <div className={styles.narrow}>
        {queue.phase === 'waiting' ? <WaitingForAnyone {...queue} /> : <Ways />}
      </div>
    </Page>
  );
}
