import type { ReactNode } from 'react';
import styles from './LoadingPage.module.less';
import { Page } from './Page';

export function LoadingPage(): ReactNode {
  return (
    <Page>
      <p className={styles.loading}>Loading…</p>
    </Page>
  );
}
