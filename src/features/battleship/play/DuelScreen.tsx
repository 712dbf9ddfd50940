import { useState, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { useViewport } from '@/components/useViewport';
import { enemyOf } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { selectBoard } from '@/store/battleship/board';
import { selectSeatToMove } from '@/store/battleship/selectors';
import { refusalDismissed, selectRefusal } from '@/store/game/refusal';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { BattleLayout } from './BattleLayout';
import { DuelStatus } from './BattleStatus';
import { DuelPanel } from './DuelPanel';
import { FleetStatus, HitsTaken, Lives, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';

function SeatBoard({ seat, own }: { seat: Seat; own: boolean }): ReactNode {
  const { name } = useAppSelector(selectBoard).seats[seat];
  const underFire = useAppSelector(selectSeatToMove) === enemyOf(seat);
  const wide = useViewport('wide');
  const tall = useViewport('tall');
  return (
    <BoardFrame
      title={
        own ? (
          <>
            Your fleet · <bdi>{name}</bdi>
          </>
        ) : (
          <>
            <bdi>{name}</bdi>’s waters
          </>
        )
      }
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

export function DuelScreen({ viewer }: { viewer: Seat }): ReactNode {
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
      title={ownTurn ? 'Your turn' : 'Battleship'}
      status={<DuelStatus />}
      onSwap={swap}
      board={<SeatBoard seat={large} own={large === viewer} />}
      side={wide ? <SeatBoard seat={viewer} own /> : <DuelPanel small={enemyOf(large)} onSwap={swap} />}
    />
  );
}
