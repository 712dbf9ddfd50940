import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { Button, ButtonRow, IconButton } from './Button';
import styles from './Dialog.module.less';
import { useSay } from './Words';

/** Has the browser's Back close a dialog, and returns a function to call once the dialog has gone. */
export const CloseOnBack = createContext<((close: () => void) => () => void) | null>(null);

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** The backdrop's events come to the dialog itself, from outside its box. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const say = useSay();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedBackdrop = useRef(false);

  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    // The browser gives focus back only to a dialog that is closed, not to one that is removed.
    return () => (opener as HTMLElement | null)?.focus({ preventScroll: true });
  }, []);

  const onBack = useEffectEvent(onClose);
  const closeOnBack = use(CloseOnBack);
  useEffect(() => closeOnBack?.(() => onBack()), [closeOnBack]);

  return (
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape closes it too.
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={titleId}
      // Not `closedby`, which WebKit lacks. Neither a drag that began inside nor the second half of the double tap
      // that opened the dialog may close it.
      onPointerDown={(event) => (pressedBackdrop.current = isOnBackdrop(event))}
      onClick={(event) => pressedBackdrop.current && event.detail < 2 && isOnBackdrop(event) && onClose()}
      onClose={(event) => event.target === ref.current && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={say('common.close')} variant="quiet" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  answer: string;
  onYes: () => void;
  onNo: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, answer, onYes, onNo, children }: ConfirmProps): ReactNode {
  const say = useSay();
  return (
    <Dialog title={title} onClose={onNo}>
      <p>{children}</p>
      <ButtonRow>
        <Button onClick={onNo}>{say('common.cancel')}</Button>
        <Button variant="primary" onClick={onYes}>
          {answer}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
