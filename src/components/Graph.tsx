import { memo, type MouseEvent, type ReactNode } from 'react';
import { clamp } from '@/lib/lists';
import styles from './Graph.module.less';
import type { Tone } from './styling';

export interface Bar {
  /** From 0 to 1. */
  value: number;
  /** A pale bar behind it: what was possible. */
  reference?: number;
  tone: Tone;
}

interface Props {
  label: string;
  bars: readonly Bar[];
  /** How many bars there will be, where they arrive over time. */
  total?: number;
  /** The index of the bar to point at. */
  current?: number;
  onPick?: (index: number) => void;
}

const LEAST_HEIGHT = 0.03;
const GAP = 0.16;

function outline(index: number, value: number): string {
  return `M${index + GAP / 2} 1v${-Math.max(value, LEAST_HEIGHT).toFixed(3)}h${1 - GAP}V1z`;
}

/** One path for each colour, so that ten thousand bars are still six elements. */
const Bars = memo(function Bars({ bars }: Pick<Props, 'bars'>): ReactNode {
  const tones = [...new Set(bars.map((bar) => bar.tone))];
  return (
    <>
      <path
        className={styles.reference}
        d={bars.map(({ reference }, index) => (reference ? outline(index, reference) : '')).join('')}
      />
      {tones.map((tone) => (
        <path
          key={tone}
          data-tone={tone}
          d={bars.map((bar, index) => (bar.tone === tone ? outline(index, bar.value) : '')).join('')}
        />
      ))}
    </>
  );
});

/** A bar chart. Clicking it is a shortcut: the scrubber and the list do the same by keyboard. */
export function Graph({ label, bars, total = bars.length, current, onPick }: Props): ReactNode {
  function pick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick?.(clamp(Math.floor(((clientX - left) / width) * total), 0, total - 1));
  }

  return (
    <div dir="ltr" className={styles.graph} data-clickable={onPick && ''}>
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${Math.max(1, total)} 1`}
        preserveAspectRatio="none"
        onClick={pick}
      >
        <Bars bars={bars} />
      </svg>
      {current !== undefined && current < total && (
        <i className={styles.pointer} style={{ left: `${(100 * (current + 0.5)) / total}%` }} />
      )}
    </div>
  );
}
