import { useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { DEFAULT_TEAM_NAMES, parseTeamName } from '@/rules/battleship/players';
import { useAppSelector } from '@/store/hooks';
import { selectSettings } from '@/store/settings';
import { describeProblem } from '@/words/problems';

type Refusal = Parameters<typeof describeProblem>[1];

interface Props {
  /** The name to change. Without it, the field starts with the player's own, if they have chosen one. */
  name?: string;
  button: string;
  onSubmit: (name: string) => Promise<{ error?: Refusal }>;
}

/** Asks for a team's name, and says why the room would not take it. */
export function NameForm({ name, button, onSubmit }: Props): ReactNode {
  const say = useSay();
  const [usual] = useAppSelector(selectSettings).teamNames;
  const [typed, setTyped] = useState(name ?? (DEFAULT_TEAM_NAMES.some((id) => id === usual) ? '' : usual));
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<Refusal>();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    const parsed = parseTeamName(typed);
    setSending(true);
    setProblem(parsed.ok ? (await onSubmit(parsed.value)).error : parsed.error);
    setSending(false);
  }

  return (
    <form className={cards.stack} onSubmit={submit}>
      <Field
        label={say(name === undefined ? 'join.teamName' : 'setUp.teamName')}
        value={typed}
        problem={problem && describeProblem(say, problem)}
        autoComplete="off"
        onChange={({ target }) => {
          setTyped(target.value);
          setProblem(undefined);
        }}
      />
      <Button type="submit" variant="primary" large aria-disabled={isSending}>
        {button}
      </Button>
    </form>
  );
}
