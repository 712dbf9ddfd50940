import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Choice } from '../../../components/Choice';
import { Switch } from '../../../components/Switch';
import { presetOf, PRESETS, withSalvo } from '../../../rules/battleship/presets';
import type { Rules } from '../../../rules/battleship/types';
import { AnnounceChoice } from '../menu/AnnounceChoice';
import { NumberField } from './NumberField';
import styles from './OptionsForm.module.less';

interface Props {
  rules: Rules;
  onChange: (changes: Partial<Rules>) => void;
  onPreset: (rules: Rules) => void;
}

export function OptionsForm({ rules, onChange, onPreset }: Props): ReactNode {
  return (
    <Card title="Board and options">
      <Choice
        label="Preset"
        options={{ classic: 'Classic', salvo: 'Salvo', russian: 'Russian' }}
        value={presetOf(rules)}
        onChange={(preset) => onPreset(PRESETS[preset])}
      />
      <div className={styles.size}>
        <NumberField label="Width, 1 to 100" value={rules.width} onChange={(width) => onChange({ width })} />
        <NumberField
          label="Height, 1 to 100"
          value={rules.height}
          onChange={(height) => onChange({ height })}
        />
      </div>
      <Switch
        label="Ships may touch"
        checked={rules.touching}
        onChange={(touching) => onChange({ touching })}
      />
      <Switch
        label="Salvo: a shot for each ship afloat"
        checked={rules.salvo}
        onChange={(salvo) => onChange(withSalvo(rules, salvo))}
      />
      <Switch
        label={`Another shot after a hit${rules.salvo ? ' (not with salvo)' : ''}`}
        checked={rules.shootAgain}
        disabled={rules.salvo}
        onChange={(shootAgain) => onChange({ shootAgain })}
      />
      <AnnounceChoice value={rules.announce} onChange={(announce) => onChange({ announce })} />
    </Card>
  );
}
