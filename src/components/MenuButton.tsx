import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button, IconButton } from './Button';
import { bringIntoView } from './input/focus';
import styles from './MenuButton.module.less';

interface Props {
  label: string;
  /** The id of what the actions are done to. */
  describedBy?: string;
  actions: Record<string, () => void>;
}

/** Where each key moves to, as an index for `at`. */
const KEYS: Partial<Record<string, (index: number, count: number) => number>> = {
  ArrowDown: (index, count) => (index + 1) % count,
  ArrowUp: (index) => index - 1,
  Home: () => 0,
  End: () => -1,
};

/** A button that drops down a few actions. */
export function MenuButton({ label, describedBy, actions }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return;
    menu.current?.querySelector('button')?.focus({ preventScroll: true });
    bringIntoView(menu.current);
    // Not on blur: Safari gives a pressed button no focus, so the menu would go before its click.
    const closeIfOutside = ({ target }: Event): void =>
      setOpen([menu, button].some((part) => part.current?.contains(target as Node)));
    document.addEventListener('pointerdown', closeIfOutside);
    return () => document.removeEventListener('pointerdown', closeIfOutside);
  }, [open]);

  function close(): void {
    button.current?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const items = [...menu.current!.querySelectorAll('button')];
    const next = KEYS[event.key]?.(index, items.length);
    if (event.key === 'Escape' || event.key === 'Tab') close();
    if (next === undefined) return;
    event.preventDefault();
    items.at(next)?.focus();
  }

  return (
    <div className={styles.anchor}>
      <IconButton
        ref={button}
        icon="more"
        label={label}
        variant="quiet"
        aria-haspopup="menu"
        aria-expanded={open}
        aria-describedby={describedBy}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div ref={menu} className={styles.menu} role="menu" aria-label={label}>
          {Object.entries(actions).map(([name, act], index) => (
            <Button
              key={name}
              role="menuitem"
              variant="quiet"
              tabIndex={-1}
              onKeyDown={(event) => onKeyDown(event, index)}
              onClick={() => {
                close();
                act();
              }}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
