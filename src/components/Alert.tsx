import type { ReactNode } from 'react';
import styles from './Alert.module.less';

/** Something could not be done. Assistive technology reads it out at once. */
export function Alert({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="alert" className={styles.alert}>
      {children}
    </div>
  );
}

/** What went wrong, if anything did. */
export const ProblemAlert = ({ problem }: { problem?: { message?: string } }): ReactNode =>
  problem && <Alert>{problem.message}</Alert>;
