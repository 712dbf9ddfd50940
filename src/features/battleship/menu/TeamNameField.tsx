import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/Field';
import { parseTeamName } from '../../../rules/battleship/players';

interface Props {
  label: string;
  name: string;
  onRename: (name: string) => void;
}

/** Every valid name counts as it is typed. Leaving the field drops one that is not. */
export function TeamNameField({ label, name, onRename }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const parsed = parseTeamName(typed ?? name);

  function change(text: string): void {
    setTyped(text);
    const next = parseTeamName(text);
    if (next.ok) onRename(next.value);
  }

  return (
    <Field
      label={label}
      value={typed ?? name}
      problem={parsed.ok ? null : parsed.error.message}
      autoComplete="off"
      onChange={(event) => change(event.target.value)}
      onBlur={() => setTyped(null)}
    />
  );
}
