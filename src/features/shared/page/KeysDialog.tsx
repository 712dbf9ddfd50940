import { Fragment, useState, type ReactNode } from 'react';
import { Dialog } from '@/components/Dialog';
import { boundCommands, KEY_GROUPS, KEYS, type KeyRow } from '@/components/input/keys';
import styles from './KeysDialog.module.less';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
};

function Group({ title, rows }: { title: string; rows: KeyRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl className={styles.keys}>
        {rows.map(({ keys, does }) => (
          <Fragment key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{CAPS[key] ?? key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

/** The keys that work on the screen underneath. */
export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [rows] = useState(() => boundCommands().map((command) => KEYS[command]));
  return (
    <Dialog title="Keys" onClose={onClose}>
      {KEY_GROUPS.map((title) => (
        <Group key={title} title={title} rows={rows.filter(({ group }) => group === title)} />
      ))}
    </Dialog>
  );
}
