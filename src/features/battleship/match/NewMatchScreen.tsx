import { useState, type FormEvent, type ReactNode } from 'react';
import { ProblemAlert } from '../../../components/Alert';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { Choice } from '../../../components/Choice';
import { Field } from '../../../components/Field';
import { TIME_LIMITS } from '../../../formats/api/matchOptions';
import { matchesApi } from '../../../store/api/matches';
import { hideSecret } from '../../../store/api/server';
import { rememberTeamName } from '../../../store/battleship/board';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings, settingsChanged } from '../../../store/settings';
import styles from '../../shared/page/cards.module.less';
import { Page } from '../../shared/page/Page';
import { RulesSelect, TeamNameField } from '../menu/choices';
import { LiveMatches } from './LiveMatches';
import own from './Match.module.less';
import { RulesSummary } from './RulesSummary';

/** The keys are not plain numbers, which an object would put before "No limit". */
const LIMITS: Record<string, string> = {
  'within null': 'No limit',
  'within 30': '30 s',
  'within 120': '2 min',
  'within 86400': '1 day',
};

function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [isMissing, setIsMissing] = useState(false);
  const [findInvitation, { isLoading, error, reset }] = matchesApi.useFindInvitationMutation();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const code = typed.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');
    setIsMissing(code === '');
    if (code && !isLoading) void findInvitation(hideSecret(code));
  }

  return (
    <Card title="Got a code from a friend?">
      <form className={own.codeForm} onSubmit={submit}>
        <Field
          label="Invitation code"
          hideLabel
          placeholder="Type the code"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          problem={isMissing ? 'Type the code from your friend’s screen first.' : error?.message}
          onChange={({ target }) => {
            setTyped(target.value);
            setIsMissing(false);
            if (error) reset();
          }}
        />
        <Button type="submit" variant="soft" aria-disabled={isLoading}>
          Find the match
        </Button>
      </form>
    </Card>
  );
}

export function NewMatchScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, teamNames, timeLimit } = useAppSelector(selectSettings);
  const [createMatch, { isLoading, error }] = matchesApi.useCreateMatchMutation();
  const create = (): void => void (isLoading || createMatch({ name: teamNames[0], rules, timeLimit }));

  return (
    <Page title="Play a friend">
      <div className={styles.narrow}>
        <h1>Play a friend</h1>
        <CodeForm />
        <Card title="New match">
          <p>You get a link to send, and a code to read aloud. Neither of you needs an account.</p>
          <TeamNameField
            label="Team name"
            name={teamNames[0]}
            onRename={(name) => dispatch(rememberTeamName(0, name))}
          />
          <RulesSelect forMatch />
          <Choice
            label="Time for each move"
            options={LIMITS}
            value={`within ${timeLimit}`}
            onChange={(key) =>
              dispatch(
                settingsChanged({
                  timeLimit: TIME_LIMITS.find((limit) => key === `within ${limit}`) ?? null,
                }),
              )
            }
          />
          <RulesSummary rules={rules} timeLimit={timeLimit} />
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
