import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { libraryApi } from '@/store/api/library';

export function ForgetButton({ brief }: { brief?: boolean }): ReactNode {
  const say = useSay();
  const [asked, setAsked] = useState(false);
  const [forget, { error }] = libraryApi.useForgetAdmiralMutation();
  function confirm(): void {
    setAsked(false);
    void forget();
  }
  return (
    <>
      <Button variant={brief ? 'quiet' : 'outlined'} aria-haspopup="dialog" onClick={() => setAsked(true)}>
        {say(brief ? 'memory.forget' : 'memory.makeForget')}
      </Button>
      <ProblemAlert problem={error} />
      {asked && (
        <ConfirmDialog
          title={say('memory.forgetTitle')}
          answer={say('memory.makeForget')}
          onYes={confirm}
          onNo={() => setAsked(false)}
        >
          {say('memory.forgetText')}
        </ConfirmDialog>
      )}
    </>
  );
}
