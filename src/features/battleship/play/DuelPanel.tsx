import { useRef, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useElementSize } from '@/components/useViewport';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { selectSeats } from '@/store/battleship/board';
import { useAppSelector } from '@/store/hooks';
import styles from './DuelPanel.module.less';
import { FleetStatus, Lives, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';

interface Props {
  /** The seat whose board is the small one. */
  small: Seat;
  onSwap: () => void;
}

/** In pixels: from here up each side has a place of its own, and below the other the fleets are left out. */
const [ROOMY, CRAMPED] = [220, 104];

/** Under the board on a phone, in whatever room is left: the other board in miniature, and how both sides stand. */
export function DuelPanel({ small, onSwap }: Props): ReactNode {
  const seats = useAppSelector(selectSeats);
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(frame);
  const side = (seat: Seat, className: string): ReactNode => (
    <div className={className}>
      <Lives seat={seat} name={seats[seat].name} />
      <FleetStatus seat={seat} />
    </div>
  );
  return (
    <div ref={frame} className={styles.frame}>
      <div
        className={classNames(
          styles.panel,
          height >= ROOMY && styles.roomy,
          height < CRAMPED && styles.cramped,
        )}
        style={{ '--width': `${width}px`, '--height': `${height}px` } as CSSProperties}
      >
        {side(enemyOf(small), styles.large)}
        <div className={styles.miniature}>
          <SeaBoard key={small} seat={small} miniature />
          <button type="button" aria-label="Swap the boards" onClick={onSwap}>
            <Icon name="swap" />
          </button>
        </div>
        {side(small, styles.small)}
        <div className={styles.reveal}>
          <RevealSwitch />
        </div>
      </div>
    </div>
  );
}
