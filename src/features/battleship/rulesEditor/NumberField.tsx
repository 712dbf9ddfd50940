import type { ComponentProps, ReactNode } from 'react';
import { Field } from '../../../components/Field';
import { MAX_SIDE } from '../../../lib/coordinates';

interface Props extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange'> {
  /** `NaN` while the field is empty. */
  value: number;
  onChange: (value: number) => void;
}

/** A length in cells. */
export function NumberField({ value, onChange, ...field }: Props): ReactNode {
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
