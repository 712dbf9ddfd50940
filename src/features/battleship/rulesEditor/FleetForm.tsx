import type { ReactNode } from 'react';
import { Button, ButtonRow, IconButton } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { Field } from '../../../components/Field';
import { MAX_SHIP_NAME_LENGTH, MAX_SHIPS } from '../../../rules/battleship/checkRules';
import type { Ship } from '../../../rules/battleship/types';
import styles from './FleetForm.module.less';
import { NumberField } from './NumberField';

interface Props {
  ships: readonly Ship[];
  onChange: (ships: Ship[]) => void;
}

export function FleetForm({ ships, onChange }: Props): ReactNode {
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
