import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './Field.module.less';

interface Props extends ComponentProps<'input'> {
  label: string;
  hideLabel?: boolean;
  /** Why the value cannot be used. */
  problem?: string | null;
}

export function Field({ label, hideLabel, problem, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? styles.hidden : undefined}>
        {label}
      </label>
      <input
        id={id}
        dir="auto"
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? `${id}-problem` : undefined}
        {...input}
      />
      {problem && (
        <p id={`${id}-problem`} className={styles.problem} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
