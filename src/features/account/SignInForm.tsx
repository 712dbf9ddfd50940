import { useState, type FormEvent, type ReactNode } from 'react';
import { ProblemAlert } from '../../components/Alert';
import { Button } from '../../components/Button';
import { Card } from '../../components/Card';
import { Field } from '../../components/Field';
import { Switch } from '../../components/Switch';
import { counted } from '../../lib/words';
import { selectAccount } from '../../store/account';
import { hideSecret, profileApi } from '../../store/api/server';
import { useAppSelector } from '../../store/hooks';
import styles from '../shared/page/cards.module.less';

const MODE_NOTES = {
  open: 'On this server the address alone opens its profile: anyone who types yours can see and change your games.',
  device: 'The first device claims an address. Another joins it with a code from a device that is signed in.',
};

export function SignInForm(): ReactNode {
  const { data: mode } = profileApi.useSignInModeQuery();
  const [signIn, { isLoading, error: problem, reset }] = profileApi.useSignInMutation();
  const { data: { unowned = 0, others = 0 } = {} } = profileApi.useHoldingsQuery(null);
  const [addsGames, setAddsGames] = useState(true);
  const { lapsedEmail } = useAppSelector(selectAccount);
  const [typedEmail, setEmail] = useState<string | null>(null);
  const email = typedEmail ?? lapsedEmail ?? '';
  const [code, setCode] = useState('');
  const [claimed, setClaimed] = useState(false);
  if (problem?.code === 'code-needed' && !claimed) setClaimed(true);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isLoading)
      void signIn({ email, keepGamesOut: !addsGames, ...(claimed && { code: hideSecret(code) }) });
  }
  function changeEmail(typed: string): void {
    setEmail(typed);
    setClaimed(false);
    reset();
  }

  const badAddress = problem?.code === 'bad-request';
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
        {!badAddress && <ProblemAlert problem={problem} />}
        {claimed && (
          <Field
            label="Device code or recovery code"
            autoComplete="one-time-code"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={100}
            // eslint-disable-next-line jsx-a11y/no-autofocus -- it appears because it is the next thing to fill in
            autoFocus
            value={code}
            onChange={({ target }) => setCode(target.value)}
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
      <p className={styles.note}>
        There is no password, and no mail is ever sent. {mode && MODE_NOTES[mode]}
      </p>
      {claimed && (
        <p className={styles.note}>
          Lost both? Whoever runs this server can give you a new code with{' '}
          <code>hindsight reset-profile</code>.
        </p>
      )}
    </Card>
  );
}
