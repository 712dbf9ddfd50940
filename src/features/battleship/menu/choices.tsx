import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Field } from '@/components/Field';
import { hrefOf } from '@/features/shared/routing/routing';
import { capitalised, isolated } from '@/lib/words';
import { parseTeamName } from '@/rules/battleship/players';
import { baseOf, CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import type { Announce, Rules } from '@/rules/battleship/types';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { rulesKept, salvoSwitched, selectOwnRules, selectSettings, settingsChanged } from '@/store/settings';
import { inEnglish } from '@/words/inEnglish';
import { LevelChoice } from './LevelChoice';
import styles from './RulesSelect.module.less';

export function ModeChoice(): ReactNode {
  const dispatch = useAppDispatch();
  const settings = useAppSelector(selectSettings);
  return (
    <>
      <Choice
        label="Who plays"
        hideLabel
        options={{ solo: 'Solo', versus: 'Computer', hotseat: 'Two players' }}
        value={settings.mode}
        onChange={(mode) => dispatch(settingsChanged({ mode }))}
      />
      {settings.mode === 'versus' && <LevelChoice />}
    </>
  );
}

/** The rules for the next game: a preset or whatever the editor left, and how they are fired. */
export function RulesSelect({ forMatch }: { forMatch?: boolean }): ReactNode {
  const dispatch = useAppDispatch();
  const { rules } = useAppSelector(selectSettings);
  const own = useAppSelector(selectOwnRules);
  const { salvo } = rules;
  const choices: Record<string, Rules> = {
    classic: { ...CLASSIC, salvo },
    russian: { ...RUSSIAN, salvo },
    ...(own && { custom: own }),
  };
  return (
    <>
      <div className={styles.rules}>
        <label>
          Rules
          <select value={baseOf(rules)} onChange={({ target }) => dispatch(rulesKept(choices[target.value]))}>
            {Object.keys(choices).map((name) => (
              <option key={name} value={name}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        </label>
        <ButtonLink href={hrefOf(paths.rules(forMatch))}>Edit or open a file</ButtonLink>
      </div>
      <Choice
        label="Firing"
        hideLabel
        options={{ single: 'Single shots', salvo: 'Salvo' }}
        value={salvo ? 'salvo' : 'single'}
        onChange={(firing) => dispatch(salvoSwitched(firing === 'salvo'))}
        note="In salvo, each turn gives you a shot for every ship afloat."
      />
    </>
  );
}

const EXPLANATIONS: Record<Announce, string> = {
  outline: 'A sinking names the ship and shows where it lay.',
  name: 'A sinking names the ship, but not where it lay.',
  hits: 'Every hit names the ship.',
};

export function AnnounceChoice({
  value,
  onChange,
}: {
  value: Announce;
  onChange: (announce: Announce) => void;
}): ReactNode {
  return (
    <Choice
      label="What is announced"
      options={{ outline: 'Outline', name: 'Name', hits: 'Every hit' }}
      value={value}
      onChange={onChange}
      note={EXPLANATIONS[value]}
    />
  );
}

interface Props {
  label: string;
  name: string;
  /** The other team's name. */
  taken?: string;
  onRename: (name: string) => void;
}

/** Every valid name counts as it is typed. While the text is no name, the team has the one that it had before. */
export function TeamNameField({ label, name, taken, onRename }: Props): ReactNode {
  const [edit, setEdit] = useState<{ text: string; before: string } | null>(null);
  const parsed = edit && parseTeamName(edit.text, taken);

  function change(text: string): void {
    const before = edit?.before ?? name;
    const next = parseTeamName(text, taken);
    setEdit({ text, before });
    onRename(next.ok ? next.value : before);
  }

  return (
    <Field
      label={label}
      value={edit?.text ?? name}
      problem={
        parsed && !parsed.ok ? `${inEnglish(parsed.error)} This team is still ${isolated(name)}.` : null
      }
      autoComplete="off"
      onChange={(event) => change(event.target.value)}
      onBlur={() => parsed?.ok && setEdit(null)}
    />
  );
}
