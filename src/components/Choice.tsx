import { useId, type ReactNode } from 'react';
import styles from './Choice.module.less';

interface Props<T extends string> {
  label: string;
  /** Each value, with the words shown for it. */
  options: Partial<Record<T, ReactNode>>;
  value: T | null;
  onChange: (value: T) => void;
  hideLabel?: boolean;
  /** Explains the chosen value. */
  note?: string;
}

/** One of a few, as a row of radio buttons. */
export function Choice<T extends string>({
  label,
  options,
  value,
  onChange,
  hideLabel,
  note,
}: Props<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className={hideLabel ? styles.hidden : styles.legend}>{label}</legend>
      <div className={styles.options}>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option} className={styles.option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{options[option]}</span>
          </label>
        ))}
      </div>
      {note && <p className={styles.note}>{note}</p>}
    </fieldset>
  );
}
