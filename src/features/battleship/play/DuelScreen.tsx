import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Icon } from '@/components/Icon';
import { classNames } from '@/components/styling';
import { useElementSize, useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { selectSeats } from '@/store/battleship/board';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { selectIsFromLink } from '@/store/game/record';
import { refusalDismissed, selectRefusal } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';
import { BattleLayout } from './BattleLayout';
import styles from './DuelScreen.module.less';
import { FleetStatus, HitsTaken, Lives, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';

function SeatBoard({ seat, own }: { seat: Seat; own: boolean }): ReactNode {
  const say = useSay();
  const team = teamName(say, useAppSelector(selectSeats)[seat]);
  const underFire = useAppSelector(selectSeatToMove) === enemyOf(seat);
  const isFromLink = useAppSelector(selectIsFromLink);
  const wide = useViewport('wide');
  const tall = useViewport('tall');
  return (
    <BoardFrame
      title={say(own && !isFromLink ? 'battle.yourTeamsFleet' : 'battle.teamsWaters', { team })}
      aside={wide && <Lives seat={seat} />}
      footer={
        wide && (
          <>
            <FleetStatus seat={seat} named={tall} />
            <HitsTaken seat={seat} />
            {!own && <RevealSwitch />}
          </>
        )
      }
      active={underFire}
      titled={own && !wide}
    >
      <SeaBoard key={seat} seat={seat} />
    </BoardFrame>
  );
}

interface PanelProps {
  /** The seat whose board is the small one. */
  small: Seat;
  onSwap: () => void;
}

/** In pixels: from here up each side has a place of its own, and below the other the fleets are left out. */
const [ROOMY, CRAMPED] = [220, 104];

/** Under the board on a phone, in whatever room is left: the other board in miniature, and how both sides stand. */
function DuelPanel({ small, onSwap }: PanelProps): ReactNode {
  const say = useSay();
  const seats = useAppSelector(selectSeats);
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(frame);
  const side = (seat: Seat, className: string): ReactNode => (
    <div className={className}>
      <Lives seat={seat} name={teamName(say, seats[seat])} />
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
          <button type="button" aria-label={say('battle.swap')} onClick={onSwap}>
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

export function DuelScreen({ viewer }: { viewer: Seat }): ReactNode {
  const say = useSay();
  const wide = useViewport('wide');
  const ownTurn = useAppSelector(selectSeatToMove) === viewer;
  const [swapped, setSwapped] = useState(false);
  const large = swapped && !wide ? viewer : enemyOf(viewer);
  const dispatch = useAppDispatch();
  const isRefused = useAppSelector((state) => selectRefusal(state) !== null);

  function swap(): void {
    // It spoke of the other board.
    if (isRefused) dispatch(refusalDismissed());
    setSwapped(!swapped);
  }
  return (
    <BattleLayout
      title={ownTurn ? say('battle.yourTurn') : say('battle.title')}
      onSwap={swap}
      isSwapped={large === viewer}
      board={<SeatBoard seat={large} own={large === viewer} />}
      side={wide ? <SeatBoard seat={viewer} own /> : <DuelPanel small={enemyOf(large)} onSwap={swap} />}
    />
  );
}
