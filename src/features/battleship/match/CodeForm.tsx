import { useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import { readTypedCode } from '@/formats/api/client';
import { navigate } from '@/services/navigate';
import { matchesApi } from '@/store/api/matches';
import { hideSecret } from '@/store/api/server';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import own from './Match.module.less';

/** Takes the code or the link of a match or of a room, whichever it is titled for. */
export function CodeForm({ forRoom }: { forRoom?: boolean }): ReactNode {
  const say = useSay();
  const [typed, setTyped] = useState('');
  const [notACode, setNotACode] = useState<'nothing' | 'otherLink' | 'tooLong' | null>(null);
  const [findInvitation, { isLoading, error, reset }] = matchesApi.useFindInvitationMutation();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const read = readTypedCode(typed);
    if (read.kind === 'invitation') navigate(paths.join(read.id, read.code));
    else if (read.kind === 'room') navigate(read.path);
    else if (read.kind !== 'code') setNotACode(read.kind);
    else if (!isLoading) void findInvitation(hideSecret(read.code));
  }

  return (
    <Card title={say(forRoom ? 'newRoom.gotCode' : 'newMatch.gotCode')}>
      <form className={own.codeForm} onSubmit={submit}>
        <Field
          label={say('newMatch.code')}
          hideLabel
          placeholder={say('newMatch.codeOrLink')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          problem={notACode ? say(`newMatch.notACode.${notACode}`) : error && describeProblem(say, error)}
          onChange={({ target }) => {
            setTyped(target.value);
            setNotACode(null);
            if (error) reset();
          }}
        />
        <Button type="submit" variant="soft" aria-disabled={isLoading}>
          {say(forRoom ? 'newRoom.find' : 'newMatch.find')}
        </Button>
      </form>
    </Card>
  );
}
