import { Fragment, type ComponentProps, type ReactNode } from 'react';
import { Button, ButtonRow, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { Field } from '@/components/Field';
import { Switch } from '@/components/Switch';
import { AnnounceChoice } from '@/features/battleship/menu/choices';
import { MAX_SIDE } from '@/lib/coordinates';
import { MAX_SHIP_NAME_LENGTH, MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { presetOf, PRESETS, withSalvo } from '@/rules/battleship/presets';
import type { EveryOption, Rules, Ship } from '@/rules/battleship/types';
import styles from './RulesForms.module.less';

interface NumberProps extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange'> {
  /** `NaN` while the field is empty. */
  value: number;
  onChange: (value: number) => void;
}

/** A length in cells. */
function NumberField({ value, onChange, ...field }: NumberProps): ReactNode {
  const valid = Number.isInteger(value) && value >= 1 && value <= MAX_SIDE;
  return (
    <Field
      type="number"
      inputMode="numeric"
      min={1}
      max={MAX_SIDE}
      value={Number.isNaN(value) ? '' : value}
      aria-invalid={!valid}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      {...field}
    />
  );
}

interface OptionsProps {
  rules: Rules;
  onChange: (changes: Partial<Rules>) => void;
  onPreset: (rules: Rules) => void;
}

export function OptionsForm({ rules, onChange, onPreset }: OptionsProps): ReactNode {
  const controls: EveryOption<ReactNode> = {
    touching: (
      <Switch
        label="Ships may touch"
        checked={rules.touching}
        onChange={(touching) => onChange({ touching })}
      />
    ),
    salvo: (
      <Switch
        label="Salvo: a shot for each ship afloat"
        checked={rules.salvo}
        onChange={(salvo) => onChange({ salvo })}
      />
    ),
    shootAgain: (
      <Switch
        label={`Another shot after a hit${rules.salvo ? ' (not with salvo)' : ''}`}
        checked={rules.shootAgain && !rules.salvo}
        disabled={rules.salvo}
        onChange={(shootAgain) => onChange({ shootAgain })}
      />
    ),
    announce: <AnnounceChoice value={rules.announce} onChange={(announce) => onChange({ announce })} />,
  };
  return (
    <Card title="Board and options">
      <Choice
        label="Preset"
        options={{ classic: 'Classic', salvo: 'Salvo', russian: 'Russian' }}
        value={presetOf(rules.salvo ? withSalvo(rules, true) : rules)}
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
      {Object.entries(controls).map(([option, control]) => (
        <Fragment key={option}>{control}</Fragment>
      ))}
    </Card>
  );
}

interface FleetProps {
  ships: readonly Ship[];
  onChange: (ships: Ship[]) => void;
}

export function FleetForm({ ships, onChange }: FleetProps): ReactNode {
  const change = (ship: number, changes: Partial<Ship>): void =>
    onChange(ships.map((old, index) => (index === ship ? { ...old, ...changes } : old)));
  const add = (): void => onChange([...ships, { name: 'ship', size: ships.at(-1)?.size || 2 }]);

  return (
    <Card title="Fleet" aside={`${ships.length} of at most ${MAX_SHIPS}`}>
      {ships.map(({ name, size }, ship) => (
        <div key={ship} className={styles.ship}>
          <Field
            label={`Name of ship ${ship + 1}`}
            hideLabel
            value={name}
            maxLength={MAX_SHIP_NAME_LENGTH}
            onChange={({ target }) => change(ship, { name: target.value })}
          />
          <NumberField
            label={`Size of ship ${ship + 1}`}
            hideLabel
            value={size}
            onChange={(value) => change(ship, { size: value })}
          />
          <IconButton
            icon="close"
            label={`Remove ship ${ship + 1}`}
            variant="quiet"
            onClick={() => onChange(ships.filter((_, index) => index !== ship))}
          />
        </div>
      ))}
      <ButtonRow>
        <Button disabled={ships.length >= MAX_SHIPS} onClick={add}>
          Add a ship
        </Button>
      </ButtonRow>
    </Card>
  );
}
