import { Fragment, useState, type ComponentProps, type ReactNode } from 'react';
import { Button, ButtonRow, IconButton } from '@/components/Button';
import { Card } from '@/components/Card';
import { Choice } from '@/components/Choice';
import { Field } from '@/components/Field';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
import { AnnounceChoice } from '@/features/battleship/menu/choices';
import { MAX_SIDE } from '@/lib/coordinates';
import { MAX_SHIP_NAME_LENGTH, MAX_SHIPS } from '@/rules/battleship/fleetRules';
import { presetOf, PRESETS, withSalvo } from '@/rules/battleship/presets';
import type { EveryOption, Rules, Ship } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import { isolated } from '@/words/usersText';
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
  const say = useSay();
  const controls: EveryOption<ReactNode> = {
    touching: (
      <Switch
        label={say('rulesEditor.touching')}
        checked={rules.touching}
        onChange={(touching) => onChange({ touching })}
      />
    ),
    salvo: (
      <Switch
        label={say('rulesEditor.salvo')}
        checked={rules.salvo}
        onChange={(salvo) => onChange({ salvo })}
      />
    ),
    shootAgain: (
      <Switch
        label={say(rules.salvo ? 'rulesEditor.noShootAgain' : 'rulesEditor.shootAgain')}
        checked={rules.shootAgain && !rules.salvo}
        disabled={rules.salvo}
        onChange={(shootAgain) => onChange({ shootAgain })}
      />
    ),
    announce: <AnnounceChoice value={rules.announce} onChange={(announce) => onChange({ announce })} />,
  };
  return (
    <Card title={say('rulesEditor.options')}>
      <Choice
        label={say('rulesEditor.preset')}
        options={{
          classic: say('preset.classic'),
          salvo: say('preset.salvo'),
          russian: say('preset.russian'),
        }}
        value={presetOf(rules.salvo ? withSalvo(rules, true) : rules)}
        onChange={(preset) => onPreset(PRESETS[preset])}
      />
      <div className={styles.size}>
        <NumberField
          label={say('rulesEditor.width', { most: MAX_SIDE })}
          value={rules.width}
          onChange={(width) => onChange({ width })}
        />
        <NumberField
          label={say('rulesEditor.height', { most: MAX_SIDE })}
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

interface ShipNameProps {
  label: string;
  name: string;
  onChange: (name: string) => void;
}

/** A preset ship's name is an id. It is shown in words, and stays an id until the player edits it. */
function ShipNameField({ label, name, onChange }: ShipNameProps): ReactNode {
  const say = useSay();
  // Typing "boathouse" passes through an id, which must not turn into words on the way.
  const [typed, setTyped] = useState<string | null>(null);
  const words = shipName(say, name);
  return (
    <Field
      label={label}
      hideLabel
      value={name === typed || words === isolated(name) ? name : words}
      maxLength={MAX_SHIP_NAME_LENGTH}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value);
      }}
    />
  );
}

interface FleetProps {
  ships: readonly Ship[];
  onChange: (ships: Ship[]) => void;
}

export function FleetForm({ ships, onChange }: FleetProps): ReactNode {
  const say = useSay();
  const change = (ship: number, changes: Partial<Ship>): void =>
    onChange(ships.map((old, index) => (index === ship ? { ...old, ...changes } : old)));
  const add = (): void =>
    onChange([...ships, { name: say('rulesEditor.newShip'), size: ships.at(-1)?.size || 2 }]);

  return (
    <Card
      title={say('rulesEditor.fleet')}
      aside={say('rulesEditor.shipCount', { ships: ships.length, most: MAX_SHIPS })}
    >
      {ships.map(({ name, size }, ship) => (
        <div key={ship} className={styles.ship}>
          <ShipNameField
            label={say('rulesEditor.shipName', { number: ship + 1 })}
            name={name}
            onChange={(typed) => change(ship, { name: typed })}
          />
          <NumberField
            label={say('rulesEditor.shipSize', { number: ship + 1 })}
            hideLabel
            value={size}
            onChange={(value) => change(ship, { size: value })}
          />
          <IconButton
            icon="close"
            label={say('rulesEditor.removeShip', { number: ship + 1 })}
            variant="quiet"
            onClick={() => onChange(ships.filter((_, index) => index !== ship))}
          />
        </div>
      ))}
      <ButtonRow>
        <Button disabled={ships.length >= MAX_SHIPS} onClick={add}>
          {say('rulesEditor.addShip')}
        </Button>
      </ButtonRow>
    </Card>
  );
}
