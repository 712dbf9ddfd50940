import { useState, type FormEvent, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { Field } from '@/components/Field';
import { RulesSelect, TeamNameField } from '@/features/battleship/menu/choices';
import styles from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { readTypedCode, TIME_LIMITS } from '@/formats/api/client';
import { navigate } from '@/services/navigate';
import { matchesApi } from '@/store/api/matches';
import { hideSecret } from '@/store/api/server';
import { rememberTeamName } from '@/store/battleship/board';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings, settingsChanged } from '@/store/settings';
import { inEnglish } from '@/words/inEnglish';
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

const NOT_A_CODE = {
  nothing: 'Type the code from your friend’s screen first.',
  otherLink: 'That link is not an invitation to a match. Ask your friend to copy theirs again.',
  tooLong: 'That is too long. A code looks like 7KQ2-M9XD.',
};

function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const [findInvitation, { isLoading, error, reset }] = matchesApi.useFindInvitationMutation();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const read = readTypedCode(typed);
    if (read.kind === 'invitation') navigate(paths.join(read.id, read.code));
    else if (read.kind !== 'code') setProblem(NOT_A_CODE[read.kind]);
    else if (!isLoading) void findInvitation(hideSecret(read.code));
  }

  return (
    <Card title="Got a code from a friend?">
      <form className={own.codeForm} onSubmit={submit}>
        <Field
          label="Invitation code"
          hideLabel
          placeholder="Code or link"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          problem={problem ?? (error ? inEnglish(error) : undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            setProblem(null);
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

export default function NewMatchScreen(): ReactNode {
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
