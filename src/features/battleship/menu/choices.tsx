import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { Choice } from '../../../components/Choice';
import { Field } from '../../../components/Field';
import { capitalised } from '../../../lib/words';
import { parseTeamName } from '../../../rules/battleship/players';
import { presetOf, PRESETS, type PresetName } from '../../../rules/battleship/presets';
import type { Announce } from '../../../rules/battleship/types';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import { selectSettings, settingsChanged } from '../../../store/settings';
import { hrefOf } from '../../shared/routing/routing';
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
      {settings.mode === 'versus' && (
        <Choice
          label="Level"
          hideLabel
          options={{ cadet: 'Cadet', captain: 'Captain', admiral: 'Admiral' }}
          value={settings.level}
          onChange={(level) => dispatch(settingsChanged({ level }))}
        />
      )}
    </>
  );
}

/** The rules for the next game: a preset, or whatever the editor left. */
export function RulesSelect({ forMatch }: { forMatch?: boolean }): ReactNode {
  const dispatch = useAppDispatch();
  const preset = presetOf(useAppSelector(selectSettings).rules);
  return (
    <div className={styles.rules}>
      <label>
        Rules
        <select
          value={preset ?? 'custom'}
          onChange={({ target }) => dispatch(settingsChanged({ rules: PRESETS[target.value as PresetName] }))}
        >
          {Object.keys(PRESETS).map((name) => (
            <option key={name} value={name}>
              {capitalised(name)}
            </option>
          ))}
          {preset === null && <option value="custom">Custom</option>}
        </select>
      </label>
      <ButtonLink href={hrefOf(paths.rules(forMatch))}>Edit or open a file</ButtonLink>
    </div>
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
