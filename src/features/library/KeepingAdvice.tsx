import { useEffect, useState, type ReactNode } from 'react';
import { hasServer } from '@/services/api/connect';
import { isStorageKept } from '@/services/offline';
import styles from './KeepingAdvice.module.less';

/** For a player who has games, in a browser that has not agreed to keep them. */
export function KeepingAdvice(): ReactNode {
  const [kept, setKept] = useState(true);
  useEffect(() => void isStorageKept().then(setKept), []);
  if (kept) return null;
  return (
    <details className={styles.advice}>
      <summary>This browser may erase your games. See how to keep them.</summary>
      <p>
        Safari erases them after seven days without a visit, and any browser may when it is short of space.
      </p>
      <p>
        <b>Export all</b> saves them as a file, and <b>Import</b> brings them back.
        {hasServer && ' While you are signed in, the server keeps a copy too.'}
      </p>
      <p>
        On an iPhone or iPad, <b>Add to Home Screen</b> makes an app that has no seven-day limit. It starts
        with no games, so export them here and import them there.
      </p>
    </details>
  );
}
