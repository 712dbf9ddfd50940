import { Fragment, useState, type ReactNode } from 'react';
import { Dialog } from '@/components/Dialog';
import { boundCommands, KEY_GROUPS, KEYS, type Command } from '@/components/input/keys';
import { useSay } from '@/components/Words';
import type { Say } from '@/words/words';
import styles from './KeysDialog.module.less';

const ARROWS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};
const NAMED_KEYS = [
  'Enter',
  'Space',
  'Escape',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'Delete',
  'Backspace',
] as const;

/** What is printed on a key. */
function capOf(say: Say, key: string): string {
  const named = NAMED_KEYS.find((name) => name === key);
  return named ? say(`keys.cap.${named}`) : (ARROWS[key] ?? key);
}

function KeyGroup({ title, commands }: { title: string; commands: Command[] }): ReactNode {
  const say = useSay();
  if (commands.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl className={styles.keys}>
        {commands.map((command) => (
          <Fragment key={command}>
            <dt>
              {KEYS[command].keys.map((key) => (
                <kbd key={key} dir="ltr">
                  {capOf(say, key)}
                </kbd>
              ))}
            </dt>
            <dd>{say(`keys.does.${command}`)}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

/** The keys that work on the screen underneath. */
export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const say = useSay();
  const [commands] = useState(boundCommands);
  return (
    <Dialog title={say('keys.title')} onClose={onClose}>
      {KEY_GROUPS.map((group) => (
        <KeyGroup
          key={group}
          title={say(`keys.group.${group}`)}
          commands={commands.filter((command) => KEYS[command].group === group)}
        />
      ))}
    </Dialog>
  );
}
