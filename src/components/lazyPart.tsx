import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import styles from './lazyPart.module.less';

const RETRY_MS = 2000;

/**
 * Like React's `lazy`, for a dialog or a panel. Where `lazy` would take the game down with one failed
 * fetch, and for good, this says so and tries again.
 */
export function lazyPart<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  let fetched: { default: ComponentType<P> } | undefined;
  const fetchPart = async (): Promise<typeof fetched> => (fetched = await load());

  return function LazyPart(props: P): ReactNode {
    const [part, setPart] = useState(fetched);
    const [failures, setFailures] = useState(0);
    useEffect(() => {
      if (part) return;
      const attempt = (): unknown => fetchPart().then(setPart, () => setFailures(failures + 1));
      const timer = setTimeout(attempt, failures && RETRY_MS);
      return () => clearTimeout(timer);
    }, [part, failures]);

    if (part) return <part.default {...props} />;
    return (
      <p className={styles.waiting} role={failures ? 'alert' : undefined}>
        {failures ? 'This could not be fetched. Check the connection, or reload.' : 'Loading…'}
      </p>
    );
  };
}
