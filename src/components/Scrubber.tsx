import { useDeferredValue, useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { IconButton } from './Button';
import { useLanding } from './input/focus';
import styles from './Scrubber.module.less';
import { useSay } from './Words';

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

function TrackMarks({ marks, total }: { marks: readonly TrackMark[]; total: number }): ReactNode {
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

/** What a game calls one step. */
export type StepUnit = 'shot' | 'move';

interface Props {
  step: number;
  total: number;
  unit: StepUnit;
  marks: readonly TrackMark[];
  /** On a phone, while a game is live, the buttons wait behind one. */
  foldable: boolean;
  onScrub: (step: number) => void;
  /** The buttons. */
  children: ReactNode;
}

export function Scrubber({ step, total, unit, marks, foldable, onScrub, children }: Props): ReactNode {
  const say = useSay();
  const slider = useRef<HTMLInputElement>(null);
  useLanding('timeline', () => slider.current?.focus());
  // Rewinding changes the buttons beside the track, and a track that then changed its width would skip steps.
  const [heldWidth, setHeldWidth] = useState<number>();
  const letGo = (): void => setHeldWidth(undefined);

  const [unfolded, setUnfolded] = useState(false);

  // A new shot moves every mark, and that can wait until the board is painted.
  const trackMarks = useDeferredValue(
    useMemo(() => <TrackMarks marks={marks} total={total} />, [marks, total]),
  );

  return (
    <div className={styles.scrubber}>
      <div className={styles.timeline}>
        {/* One takes the other's place, so that the track keeps its own. */}
        {foldable ? (
          <IconButton
            icon="rewind"
            label={say('timeline.buttons')}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        ) : (
          <span
            className={styles.count}
            style={{ minWidth: `max(40px, ${2 * String(total).length + 1}ch)` }}
            aria-hidden
          >
            {say('timeline.count', { step, total })}
          </span>
        )}
        <div dir="ltr" className={styles.track} style={{ minWidth: heldWidth, maxWidth: heldWidth }}>
          {trackMarks}
          <div
            className={styles.rail}
            style={{ '--played': total === 0 ? 0 : step / total } as CSSProperties}
          />
          <input
            ref={slider}
            type="range"
            aria-label={say('timeline.slider')}
            aria-valuetext={say(`timeline.position.${unit}`, { step, total })}
            min={0}
            max={total}
            value={step}
            onChange={(event) => onScrub(event.target.valueAsNumber)}
            onPointerDown={({ currentTarget }) => setHeldWidth(currentTarget.getBoundingClientRect().width)}
            onPointerUp={letGo}
            onPointerCancel={letGo}
            onPointerMove={({ buttons }) => buttons === 0 && letGo()}
          />
        </div>
      </div>
      {(unfolded || !foldable) && children}
    </div>
  );
}
