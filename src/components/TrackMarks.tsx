import type { ReactNode } from 'react';
import styles from './TrackMarks.module.less';

/** In rising order of weight: a speck, a line before a group of steps, a dot, a diamond. */
const KINDS = ['minor', 'divider', 'notable', 'major'] as const;

export interface TrackMark {
  step: number;
  kind: (typeof KINDS)[number];
  /** Two players get a lane each. */
  lane?: 0 | 1;
}

/** More marks than this would only pile up on the same pixels. */
const SLOTS = 150;

function thinned(marks: readonly TrackMark[], total: number): TrackMark[] {
  const slots = new Map<number, TrackMark>();
  for (const mark of marks) {
    const layer = mark.kind === 'divider' ? 2 : (mark.lane ?? 0);
    if (total > SLOTS && KINDS.indexOf(mark.kind) < KINDS.indexOf('notable')) continue;
    const slot = Math.round((mark.step / total) * SLOTS) * 3 + layer;
    const rival = slots.get(slot);
    if (!rival || KINDS.indexOf(mark.kind) > KINDS.indexOf(rival.kind)) slots.set(slot, mark);
  }
  return [...slots.values()];
}

export function TrackMarks({ marks, total }: { marks: readonly TrackMark[]; total: number }): ReactNode {
  return (
    <div className={styles.marks} aria-hidden>
      {thinned(marks, total).map(({ step, kind, lane }) => (
        <i
          key={`${kind}${step}`}
          className={styles[kind]}
          data-lane={lane}
          style={{ left: `${(100 * (kind === 'divider' ? step - 0.5 : step)) / total}%` }}
        />
      ))}
    </div>
  );
}
