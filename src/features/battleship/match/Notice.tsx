import type { ReactNode } from 'react';
import { useAppSelector } from '@/store/hooks';
import { selectIsReconnecting } from '@/store/online/online';
import styles from './Notice.module.less';

export const Notice = ({ text, children }: { text: string; children?: ReactNode }): ReactNode => (
  <aside className={styles.notice} aria-label="From the server">
    <p role="alert">{text}</p>
    {children}
  </aside>
);

export function ConnectionNotice(): ReactNode {
  return useAppSelector(selectIsReconnecting) && <Notice text="Reconnecting…" />;
}
