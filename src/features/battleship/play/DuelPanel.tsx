import type { ReactNode } from 'react';
import { Icon } from '../../../components/Icon';
import { classNames } from '../../../components/styling';
import { enemyOf } from '../../../rules/battleship/players';
import type { Seat } from '../../../rules/battleship/types';
import { selectBoard, selectIsBattleOver } from '../../../store/battleship/selectors';
import { useAppSelector } from '../../../store/hooks';
import styles from './DuelPanel.module.less';
import { FleetStatus, LivesAndHits, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';

interface Props {
  viewer: Seat;
  /** The seat whose board is the small one. */
  small: Seat;
  /** Makes room for the scrubber. */
  brief: boolean;
  onSwap: () => void;
}

/** Under the board on a phone: the other board in miniature, and how both sides stand. */
export function DuelPanel({ viewer, small, brief, onSwap }: Props): ReactNode {
  const { seats } = useAppSelector(selectBoard);
  const over = useAppSelector(selectIsBattleOver);
  return (
    <div className={classNames(styles.panel, brief && styles.brief)}>
      <div className={styles.miniature}>
        <SeaBoard key={small} seat={small} miniature />
        <button type="button" aria-label="Swap the boards" onClick={onSwap}>
          <Icon name="swap" />
        </button>
      </div>
      <div className={styles.sides}>
        {[enemyOf(viewer), viewer].map((seat) => (
          <div key={seat}>
            <p className={styles.standing}>
              <b dir="auto">{seats[seat].name}</b> <LivesAndHits seat={seat} brief />
            </p>
            {!brief && <FleetStatus seat={seat} />}
          </div>
        ))}
      </div>
      {over && (
        <div className={styles.reveal}>
          <RevealSwitch />
        </div>
      )}
    </div>
  );
}
