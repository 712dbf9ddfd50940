import { useState, type FormEvent, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { Switch } from '@/components/Switch';
import styles from '@/features/shared/page/cards.module.less';
import { readTypedCode } from '@/formats/api/client';
import { counted } from '@/lib/words';
import { selectAccount } from '@/store/account';
import { hideSecret, profileApi } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';

const MODE_NOTES = {
  open: 'On this server the address alone opens its profile: anyone who types yours can see and change your games.',
  device: 'A new address makes a profile. To open that profile on another device, you need a code.',
};

const NOT_A_CODE = {
  nothing: 'Type a code first.',
  invitation: 'That is an invitation to a match. To use it, paste it under Play a friend.',
  otherLink: 'That is a link. A code looks like 7KQ2-M9XD.',
  tooLong: 'That is too long. A code looks like 7KQ2-M9XD.',
};

function WaysIn(): ReactNode {
  return (
    <>
      <p>There are three ways to get a code:</p>
      <ul className={styles.wrapping}>
        <li>
          On a device that is signed in, open <b>Profile</b> and press <b>Add a device</b>.
        </li>
        <li>Use the recovery code that you were shown when you made the profile.</li>
        <li>
          Ask whoever runs this server for a new one. They make it with{' '}
          <code>npx hindsight reset-profile</code> and your address.
        </li>
      </ul>
      <p className={styles.note}>
        Is this your own server, and can nobody else reach it? Start it with <code>SIGN_IN=open</code>, and it
        will ask for no code.
      </p>
    </>
  );
}

export function SignInForm(): ReactNode {
  const { data: mode } = profileApi.useSignInModeQuery();
  const [signIn, { isLoading, error: problem, reset }] = profileApi.useSignInMutation();
  const { data: { unowned = 0, others = 0 } = {} } = profileApi.useHoldingsQuery(null);
  const [addsGames, setAddsGames] = useState(true);
  const { lapsedEmail } = useAppSelector(selectAccount);
  const [typedEmail, setEmail] = useState<string | null>(null);
  const email = typedEmail ?? lapsedEmail ?? '';
  const [code, setCode] = useState('');
  const [codeProblem, setCodeProblem] = useState<string | null>(null);
  const [claimed, setClaimed] = useState(false);
  if (problem?.code === 'code-needed' && !claimed) setClaimed(true);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isLoading) return;
    const details = { email, keepGamesOut: !addsGames };
    const typed = readTypedCode(code);
    if (!claimed) void signIn(details);
    else if (typed.kind === 'code') void signIn({ ...details, code: hideSecret(typed.code) });
    else {
      reset();
      setCodeProblem(NOT_A_CODE[typed.kind]);
    }
  }
  function changeCode(typed: string): void {
    setCode(typed);
    setCodeProblem(null);
  }
  function changeEmail(typed: string): void {
    setEmail(typed);
    setClaimed(false);
    setCodeProblem(null);
    reset();
  }

  const badAddress = problem?.code === 'bad-request';
  // The server's own sentence lists the ways in for a program. Here they are set out below the form.
  const shownProblem =
    problem?.code === 'code-needed'
      ? { ...problem, message: 'This address already has a profile. Type a code to open it.' }
      : problem;
  return (
    <Card title="Sign in or register">
      <p>A profile carries your games to your other devices.</p>
      <form className={styles.stack} noValidate onSubmit={submit}>
        <Field
          label="Email address"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          value={email}
          problem={badAddress ? 'An address looks like name@example.org.' : null}
          onChange={({ target }) => changeEmail(target.value)}
        />
        {!badAddress && <ProblemAlert problem={shownProblem} />}
        {claimed && (
          <Field
            label="Device code or recovery code"
            autoComplete="one-time-code"
            autoCapitalize="characters"
            spellCheck={false}
            problem={codeProblem}
            // eslint-disable-next-line jsx-a11y/no-autofocus -- it appears because it is the next thing to fill in
            autoFocus
            value={code}
            onChange={({ target }) => changeCode(target.value)}
          />
        )}
        {unowned > 0 && (
          <Switch
            label={`Add ${counted(unowned, 'game')} from this browser to the profile`}
            checked={addsGames}
            onChange={setAddsGames}
          />
        )}
        {others > 0 && (
          <p className={styles.note}>
            {counted(others, 'game')} in this browser {others === 1 ? 'belongs' : 'belong'} to a profile that
            was signed in before. Signing in with another address will not move {others === 1 ? 'it' : 'them'}
            .
          </p>
        )}
        <Button type="submit" variant="primary" aria-disabled={isLoading}>
          Sign in
        </Button>
      </form>
      {claimed && <WaysIn />}
      <p className={styles.note}>
        There is no password, and no mail is ever sent. {mode && !claimed && MODE_NOTES[mode]}
      </p>
    </Card>
  );
}
