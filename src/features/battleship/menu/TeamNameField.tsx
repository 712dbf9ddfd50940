import { useState, type ReactNode } from 'react';
import { Field } from '@/components/Field';
import { useSay } from '@/components/Words';
import type { Result } from '@/lib/result';
import { DEFAULT_TEAM_NAMES, parseTeamName } from '@/rules/battleship/players';
import { teamName, typedTeamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { sentences } from '@/words/words';

interface Props {
  label: string;
  name: string;
  /** The other team's name. */
  taken?: string;
  onRename: (name: string) => void;
}

/** Every valid name counts as it is typed. While the text is no name, the team has the one that it had before. */
export function TeamNameField({ label, name, taken, onRename }: Props): ReactNode {
  const say = useSay();
  const [edit, setEdit] = useState<{ text: string; before: string } | null>(null);
  // Typed names are shown without the unseen marks that `teamName` may add.
  const shown = DEFAULT_TEAM_NAMES.some((id) => id === name) ? teamName(say, { name }) : name;
  const read = (text: string): Result<string> => parseTeamName(typedTeamName(say, text), taken);
  const parsed = edit && read(edit.text);

  function change(text: string): void {
    const before = edit?.before ?? name;
    const next = read(text);
    setEdit({ text, before });
    onRename(next.ok ? next.value : before);
  }

  return (
    <Field
      label={label}
      value={edit?.text ?? shown}
      problem={
        parsed && !parsed.ok
          ? sentences(describeProblem(say, parsed.error), say('setUp.nameKept', { team: shown }))
          : null
      }
      autoComplete="off"
      onChange={(event) => change(event.target.value)}
      onBlur={() => parsed?.ok && setEdit(null)}
    />
  );
}
