import type { ReactNode } from 'react';
import styles from './Card.module.less';
import { classNames, type Tone } from './styling';

interface Props {
  title?: ReactNode;
  /** Sits opposite the title. */
  aside?: ReactNode;
  tone?: Tone;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, aside, tone, className, children }: Props): ReactNode {
  return (
    <section className={classNames(styles.card, className)} data-tone={tone}>
      {title && (
        <div className={styles.heading}>
          <h2>{title}</h2>
          {aside && <div className={styles.aside}>{aside}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
