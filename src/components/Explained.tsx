import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { clamp } from '@/lib/lists';
import styles from './Explained.module.less';
import { classNames } from './styling';

const MARGIN = 8;

interface BubbleProps {
  anchor: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}

/** Floats under its anchor, or over it where there is no room, until anything else is done. */
export function Bubble({ anchor, onClose, children }: BubbleProps): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    const { style, offsetWidth, offsetHeight } = ref.current!;
    const { left, width, top, bottom } = anchor.getBoundingClientRect();
    const fitsBelow = bottom + offsetHeight + 2 * MARGIN <= innerHeight;
    style.left = `${clamp(left + (width - offsetWidth) / 2, MARGIN, innerWidth - offsetWidth - MARGIN)}px`;
    style.top = `${fitsBelow ? bottom + MARGIN : Math.max(MARGIN, top - offsetHeight - MARGIN)}px`;
  }, [anchor]);

  useEffect(() => {
    // A press on the anchor is left to its click, which would otherwise open the bubble again.
    function closeIfElsewhere(event: Event): void {
      const presses = !(event instanceof KeyboardEvent) || ['Enter', ' '].includes(event.key);
      if (!presses || !anchor.contains(event.target as Node)) onClose();
    }
    const events = ['pointerdown', 'scroll', 'keydown'];
    for (const name of events) document.addEventListener(name, closeIfElsewhere, true);
    return () => events.forEach((name) => document.removeEventListener(name, closeIfElsewhere, true));
  }, [anchor, onClose]);

  return createPortal(
    <p ref={ref} role="tooltip" className={styles.bubble}>
      {children}
    </p>,
    anchor.closest('dialog, main') ?? document.body,
  );
}

interface Props {
  meaning: string;
  className?: string;
  children: ReactNode;
}

/** A figure or a mark that says what it means when it is tapped. */
export function Explained({ meaning, className, children }: Props): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <button
        type="button"
        className={classNames(styles.explained, className)}
        title={meaning}
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(anchor ? null : currentTarget)}
      >
        {children}
      </button>
      {anchor && (
        <Bubble anchor={anchor} onClose={() => setAnchor(null)}>
          {meaning}
        </Bubble>
      )}
    </>
  );
}
