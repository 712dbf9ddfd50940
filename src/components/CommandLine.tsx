import { useEffect, useLayoutEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { PASS_ON, useKeys } from '@/components/input/keys';
import styles from './CommandLine.module.less';
import { recoverFocus } from './input/focus';
import { useSay } from './Words';

interface Props {
  label: string;
  placeholder: string;
  /** The player has just asked for the field, so it takes the focus. */
  asked?: boolean;
  /** Returns whether the line was understood. One that was not stays, selected, to be mended or typed over. */
  onEnter: (line: string) => boolean;
}

/** Room for the largest volley, with plenty to spare. */
const LONGEST_LINE = 2000;

/** A letter or a digit belongs in the field, wherever it is typed. `goToField` must bring the focus there. */
export function useTyping(goToField: (() => void) | false): void {
  useKeys({
    type:
      goToField &&
      ((_, __, name) => {
        flushSync(goToField);
        // The browser types this key, but not a letter that was waiting for it.
        const field = document.activeElement;
        if (name.length > 1 && field instanceof HTMLInputElement)
          field.setRangeText(name.slice(0, -1), 0, field.value.length, 'end');
        return PASS_ON;
      }),
  });
}

export function CommandLine({ label, placeholder, asked, onEnter }: Props): ReactNode {
  const say = useSay();
  const [line, setLine] = useState('');
  const field = useRef<HTMLInputElement>(null);
  /** Escape goes back there. */
  const cameFrom = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (asked) field.current?.focus();
  }, [asked]);
  useEffect(() => recoverFocus, []);
  useTyping(() => {
    field.current?.focus();
    field.current?.select();
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (onEnter(line)) setLine('');
    else field.current?.select();
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={placeholder}
        ref={field}
        value={line}
        onChange={({ target }) => {
          // Not `maxLength`, which cuts a pasted line in silence.
          target.setCustomValidity(
            target.value.length > LONGEST_LINE ? say('typing.tooLong', { most: LONGEST_LINE }) : '',
          );
          setLine(target.value);
        }}
        onFocus={({ relatedTarget }) => (cameFrom.current = relatedTarget ?? cameFrom.current)}
        onKeyDown={({ key }) =>
          key === 'Escape' && cameFrom.current instanceof HTMLElement && cameFrom.current.focus()
        }
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
      />
    </form>
  );
}
