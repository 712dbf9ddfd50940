import type { ReactNode } from 'react';
import styles from './Stats.module.less';

/** Large figures, each over its caption. */
export function Stats({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.stats}>
      {Object.entries(figures).map(([caption, figure]) => (
        <div key={caption}>
          <dt>{caption}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
