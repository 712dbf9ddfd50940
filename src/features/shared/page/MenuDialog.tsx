import type { ReactNode } from 'react';
import { Dialog } from '../../../components/Dialog';
import styles from './MenuDialog.module.less';
import { Navigation } from './Navigation';
import { Settings } from './Settings';

export default function MenuDialog({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog title="Options" onClose={onClose}>
      <Navigation className={styles.places} onNavigate={onClose} />
      {children && (
        <section className={styles.section}>
          <h3>This game</h3>
          {children}
        </section>
      )}
      <section className={styles.section}>
        <h3>Settings</h3>
        <Settings />
      </section>
    </Dialog>
  );
}
