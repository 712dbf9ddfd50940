import type { ReactNode } from 'react';
import { describeProblem } from '@/words/problems';
import styles from './Alert.module.less';
import { useSay } from './Words';

/** Something could not be done. Assistive technology reads it out at once. */
export function Alert({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="alert" className={styles.alert}>
      {children}
    </div>
  );
}

/** What went wrong, if anything did. */
export function ProblemAlert({
  problem,
}: {
  problem?: Parameters<typeof describeProblem>[1] | null;
}): ReactNode {
  const say = useSay();
  return problem && <Alert>{describeProblem(say, problem)}</Alert>;
}
