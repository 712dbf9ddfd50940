import type { ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { capitalised } from '../../../lib/words';
import { presetOf, PRESETS, type PresetName } from '../../../rules/battleship/presets';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectSettings, settingsChanged } from '../../../store/settings';
import styles from './RulesSelect.module.less';

/** The rules for the next game: a preset, or whatever the editor left. */
export function RulesSelect({ editHref = '#/rules' }: { editHref?: string }): ReactNode {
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
      <ButtonLink href={editHref}>Edit or open a file</ButtonLink>
    </div>
  );
}
