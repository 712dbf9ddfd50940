import { useState, type ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { IconButton } from '../../../components/Button';
import { GameLayout } from '../../../components/GameLayout';
import { useViewport } from '../../../components/useViewport';
import { enemyOf } from '../../../rules/battleship/players';
import type { Seat } from '../../../rules/battleship/types';
import { selectBoard, selectIsBattleOver, selectSeatToMove } from '../../../store/battleship/selectors';
import { selectIsRewound } from '../../../store/game/selectors';
import { useAppSelector } from '../../../store/hooks';
import { BattleActions } from './BattleActions';
import { BattlePage } from './BattlePage';
import { DuelStatus } from './BattleStatus';
import { BattleTimeline, ShotListButton } from './BattleTimeline';
import { DuelPanel } from './DuelPanel';
import styles from './DuelScreen.module.less';
import { FleetStatus, LivesAndHits, RevealSwitch } from './FleetStatus';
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
      aside={
        wide && (
          <>
            {!own && <RevealSwitch />}
            <LivesAndHits seat={seat} />
          </>
        )
      }
      footer={wide && <FleetStatus seat={seat} named={tall} />}
      active={underFire}
      titled={own && !wide}
    >
      <SeaBoard key={seat} seat={seat} />
    </BoardFrame>
  );
}

export function DuelScreen({ viewer }: { viewer: Seat }): ReactNode {
  const wide = useViewport('wide');
  const tall = useViewport('tall');
  const over = useAppSelector(selectIsBattleOver);
  const rewound = useAppSelector(selectIsRewound);
  const ownTurn = useAppSelector(selectSeatToMove) === viewer;
  const [swapped, setSwapped] = useState(false);
  const [replayAsked, setReplayAsked] = useState(false);

  // A small phone has room for the fleets or the scrubber. The past and the end need the scrubber.
  const cramped = !wide && !tall;
  const replayForced = over || rewound;
  const scrubbing = cramped && (replayAsked || replayForced);
  const large = swapped && !wide ? viewer : enemyOf(viewer);

  const side = wide ? (
    <SeatBoard seat={viewer} own />
  ) : (
    <DuelPanel viewer={viewer} small={enemyOf(large)} brief={scrubbing} onSwap={() => setSwapped(!swapped)} />
  );
  const actions = (
    <>
      <BattleActions />
      {cramped && !replayForced && (
        <IconButton
          icon={scrubbing ? 'ship' : 'rewind'}
          label={scrubbing ? 'Show the fleets' : 'Show the replay'}
          onClick={() => setReplayAsked(!replayAsked)}
        />
      )}
    </>
  );

  return (
    <BattlePage title={ownTurn ? 'Your turn' : 'Battleship'} actions={<ShotListButton />}>
      <div className={scrubbing ? styles.scrubbing : undefined}>
        <GameLayout
          twoBoards
          status={<DuelStatus />}
          board={<SeatBoard seat={large} own={large === viewer} />}
          side={side}
          scrubber={<BattleTimeline hidden={cramped && !scrubbing} />}
          actions={actions}
        />
      </div>
    </BattlePage>
  );
}
