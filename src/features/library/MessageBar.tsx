import type { ReactNode } from 'react';
import { Button, ButtonLink, IconButton } from '../../components/Button';
import styles from './MessageBar.module.less';

export interface Message {
  text: string;
  failed?: boolean;
  undo?: () => void;
  /** A game to offer to open. */
  gameId?: string;
}

/** The button that deleted a game has gone with it, so focus goes to the way back. */
const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

/** What the last action did. It stays in view wherever the list is scrolled to, until it is dismissed. */
export function MessageBar({
  message,
  onDismiss,
}: {
  message: Message | null;
  onDismiss: () => void;
}): ReactNode {
  return (
    <div className={message ? styles.bar : styles.silent} data-tone={message?.failed ? 'danger' : 'info'}>
      <p role="status">{!message?.failed && message?.text}</p>
      {message?.failed && <p role="alert">{message.text}</p>}
      {message?.gameId && <ButtonLink href={`#/game/${message.gameId}`}>Open</ButtonLink>}
      {message?.undo && (
        <Button key={message.text} ref={takeFocus} variant="primary" onClick={message.undo}>
          Undo
        </Button>
      )}
      {message && <IconButton icon="close" label="Dismiss" variant="quiet" onClick={onDismiss} />}
    </div>
  );
}
