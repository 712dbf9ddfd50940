import { useId, useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from './Button';
import styles from './CopyField.module.less';
import { useSay } from './Words';

interface Props {
  label: string;
  value: string;
  /** More than one makes it a text area. */
  rows?: number;
  /** More buttons, beside Copy. */
  children?: ReactNode;
}

/** Pages served over plain HTTP have no clipboard API, but can still copy a selection. */
async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand?.('copy') ?? false;
  }
}

/** Text to take elsewhere, with a button that copies it. */
export function CopyField({ label, value, rows = 1, children }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [lastCopy, setLastCopy] = useState<{ value: string; copied: boolean } | null>(null);
  const props = { id, ref: field, value, readOnly: true, onFocus: () => field.current?.select() };
  return (
    <div className={styles.copyField}>
      <label htmlFor={id}>{label}</label>
      {rows > 1 ? <textarea {...props} rows={rows} /> : <input {...props} />}
      <ButtonRow>
        <Button
          variant="primary"
          onClick={async () => setLastCopy({ value, copied: await copyFrom(field.current!) })}
        >
          {say('copy.button')}
        </Button>
        {children}
        <span aria-live="polite">
          {lastCopy?.value === value && (lastCopy.copied ? say('copy.done') : say('copy.byHand'))}
        </span>
      </ButtonRow>
    </div>
  );
}
