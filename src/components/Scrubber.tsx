import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Button, IconButton } from './Button';
import type { IconName } from './Icon';
import { useLanding } from './input/focus';
import styles from './Scrubber.module.less';
import { TrackMarks, type TrackMark } from './TrackMarks';

interface Props {
  step: number;
  total: number;
  /** What a step is called: "shot" or "move". */
  unit: string;
  marks: readonly TrackMark[];
  playing: boolean;
  speedName: string;
  /** On a phone, while a game is live, the buttons wait behind one. */
  foldable: boolean;
  onScrub: (step: number) => void;
  onPlayPause: () => void;
  onNextSpeed: () => void;
}

export function Scrubber({
  step,
  total,
  unit,
  marks,
  playing,
  speedName,
  foldable,
  onScrub,
  onPlayPause,
  onNextSpeed,
}: Props): ReactNode {
  const slider = useRef<HTMLInputElement>(null);
  useLanding('timeline', () => slider.current?.focus());
  // Rewinding changes the buttons beside the track, and a track that then changed its width would skip steps.
  const [heldWidth, setHeldWidth] = useState<number>();
  const letGo = (): void => setHeldWidth(undefined);

  const [unfolded, setUnfolded] = useState(false);

  // Not `disabled`: a button that reaches the end would drop the keyboard's focus.
  const stepButton = (icon: IconName, label: string, target: number): ReactNode => {
    const idle = target === step || target < 0 || target > total;
    return (
      <IconButton
        repeats
        icon={icon}
        label={label}
        aria-disabled={idle}
        onClick={() => idle || onScrub(target)}
      />
    );
  };

  return (
    <div className={styles.scrubber}>
      <div className={styles.timeline}>
        {/* One takes the other's place, so that the track keeps its own. */}
        {foldable ? (
          <IconButton
            icon="rewind"
            label="Replay buttons"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        ) : (
          <span
            className={styles.count}
            style={{ minWidth: `max(40px, ${2 * String(total).length + 1}ch)` }}
            aria-hidden
          >
            {step}/{total}
          </span>
        )}
        <div className={styles.track} style={{ minWidth: heldWidth, maxWidth: heldWidth }}>
          <TrackMarks marks={marks} total={total} />
          <input
            ref={slider}
            type="range"
            aria-label="Replay"
            aria-valuetext={`${unit} ${step} of ${total}`}
            min={0}
            max={total}
            value={step}
            onChange={(event) => onScrub(event.target.valueAsNumber)}
            onPointerDown={({ currentTarget }) => setHeldWidth(currentTarget.getBoundingClientRect().width)}
            onPointerUp={letGo}
            onPointerCancel={letGo}
            onPointerMove={({ buttons }) => buttons === 0 && letGo()}
            style={{ '--played': total === 0 ? 0 : step / total } as CSSProperties}
          />
        </div>
      </div>
      {(unfolded || !foldable) && (
        <div className={styles.buttons}>
          {stepButton('first', `First ${unit}`, 0)}
          {stepButton('previous', `Previous ${unit}`, step - 1)}
          <IconButton
            icon={playing ? 'pause' : 'play'}
            label={playing ? 'Pause' : 'Autoplay'}
            aria-disabled={total === 0}
            onClick={onPlayPause}
          />
          {stepButton('next', `Next ${unit}`, step + 1)}
          {stepButton('last', `Last ${unit}`, total)}
          <Button
            repeats
            variant="soft"
            className={styles.speed}
            aria-label={`Speed: ${speedName}`}
            title="Change the speed"
            onClick={onNextSpeed}
          >
            {speedName}
          </Button>
        </div>
      )}
    </div>
  );
}
