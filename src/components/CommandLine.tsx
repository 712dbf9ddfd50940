import { useState, type FormEvent, type ReactNode } from 'react';
import styles from './CommandLine.module.less';

interface Props {
  label: string;
  placeholder: string;
  /** Returns whether the line was understood. One that was not stays, selected, to be mended or typed over. */
  onEnter: (line: string) => boolean;
}

export function CommandLine({ label, placeholder, onEnter }: Props): ReactNode {
  const [line, setLine] = useState('');

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (onEnter(line)) setLine('');
    else event.currentTarget.querySelector('input')?.select();
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={placeholder}
        value={line}
        onChange={(event) => setLine(event.target.value)}
        maxLength={200}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
      />
    </form>
  );
}
