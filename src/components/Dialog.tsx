import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.less';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    // The browser gives focus back only to a dialog that is closed, not to one that is removed.
    return () => (opener as HTMLElement | null)?.focus({ preventScroll: true });
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      closedby="any"
      onClose={(event) => event.target === ref.current && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" variant="quiet" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
