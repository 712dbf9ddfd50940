import { useState, type FormEvent, type ReactNode } from 'react';
import { Alert, ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import styles from '@/features/shared/page/cards.module.less';
import { readTypedCode } from '@/formats/api/client';
import { selectAccount } from '@/store/account';
import { hideSecret, profileApi } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { sentences } from '@/words/words';

type NotACode = Exclude<ReturnType<typeof readTypedCode>['kind'], 'code'>;

const RESET_COMMAND = 'npx hindsight reset-profile';
const OPEN_SETTING = 'SIGN_IN=open';

function WaysIn(): ReactNode {
  const say = useSay();
  return (
    <>
      <p>{say('signIn.ways')}</p>
      <ul className={styles.wrapping}>
        <li>
          <Sentence id="signIn.wayByDevice" values={{}} />
        </li>
        <li>{say('signIn.wayByRecovery')}</li>
        <li>
          <Sentence id="signIn.wayByOwner" values={{ command: <code>{RESET_COMMAND}</code> }} />
        </li>
      </ul>
      <p className={styles.note}>
        <Sentence id="signIn.ownServer" values={{ setting: <code>{OPEN_SETTING}</code> }} />
      </p>
    </>
  );
}

export function SignInForm(): ReactNode {
  const say = useSay();
  const { data: mode } = profileApi.useSignInModeQuery();
  const [signIn, { isLoading, error: problem, reset }] = profileApi.useSignInMutation();
  const { data: { unowned = 0, others = 0 } = {} } = profileApi.useHoldingsQuery(null);
  const [addsGames, setAddsGames] = useState(true);
  const { lapsedEmail } = useAppSelector(selectAccount);
  const [typedEmail, setEmail] = useState<string | null>(null);
  const email = typedEmail ?? lapsedEmail ?? '';
  const [code, setCode] = useState('');
  const [codeProblem, setCodeProblem] = useState<NotACode | null>(null);
  const [hasProfile, setHasProfile] = useState(false);
  if (problem?.code === 'code-needed' && !hasProfile) setHasProfile(true);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isLoading) return;
    const details = { email, keepGamesOut: !addsGames };
    const typed = readTypedCode(code);
    if (!hasProfile) void signIn(details);
    else if (typed.kind === 'code') void signIn({ ...details, code: hideSecret(typed.code) });
    else {
      reset();
      setCodeProblem(typed.kind);
    }
  }
  function changeCode(typed: string): void {
    setCode(typed);
    setCodeProblem(null);
  }
  function changeEmail(typed: string): void {
    setEmail(typed);
    setHasProfile(false);
    setCodeProblem(null);
    reset();
  }

  const badAddress = problem?.code === 'bad-request';
  // The server's own sentence lists the ways in for a program. Here they are set out below the form.
  const needsCode = problem?.code === 'code-needed';
  return (
    <Card title={say('signIn.title')}>
      <p>{say('signIn.purpose')}</p>
      <form className={styles.stack} noValidate onSubmit={submit}>
        <Field
          label={say('signIn.email')}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          value={email}
          problem={badAddress ? say('signIn.badEmail') : null}
          onChange={({ target }) => changeEmail(target.value)}
        />
        {needsCode ? (
          <Alert>{say('signIn.codeNeeded')}</Alert>
        ) : (
          !badAddress && <ProblemAlert problem={problem} />
        )}
        {hasProfile && (
          <Field
            label={say('signIn.code')}
            autoComplete="one-time-code"
            autoCapitalize="characters"
            spellCheck={false}
            problem={codeProblem && say(`signIn.notACode.${codeProblem}`)}
            // eslint-disable-next-line jsx-a11y/no-autofocus -- it appears because it is the next thing to fill in
            autoFocus
            value={code}
            onChange={({ target }) => changeCode(target.value)}
          />
        )}
        {unowned > 0 && (
          <Switch
            label={say('signIn.addGames', { count: unowned })}
            checked={addsGames}
            onChange={setAddsGames}
          />
        )}
        {others > 0 && <p className={styles.note}>{say('signIn.othersGames', { count: others })}</p>}
        <Button type="submit" variant="primary" aria-disabled={isLoading}>
          {say('signIn.submit')}
        </Button>
      </form>
      {hasProfile && <WaysIn />}
      <p className={styles.note}>
        {sentences(say('signIn.noPassword'), mode && !hasProfile && say(`signIn.mode.${mode}`))}
      </p>
    </Card>
  );
}
