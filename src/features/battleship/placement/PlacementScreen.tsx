import type { ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button, ButtonRow } from '@/components/Button';
import { CommandLine } from '@/components/CommandLine';
import { GameLayout } from '@/components/GameLayout';
import { Icon } from '@/components/Icon';
import { Status } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { SendFleetButton } from '@/features/battleship/challenge/FleetLink';
import { BattlePage } from '@/features/battleship/play/BattlePage';
import { useRefusal } from '@/features/shared/page/Page';
import { makeFleetJson } from '@/formats/ruleFile/makeRuleFile';
import { isolated } from '@/lib/words';
import { isComplete } from '@/rules/battleship/placement';
import type { Draft, Layout, Rules, Seat } from '@/rules/battleship/types';
import { download } from '@/services/files';
import { selectBoard, selectMode } from '@/store/battleship/board';
import { useAppSelector } from '@/store/hooks';
import { PlacementBoard } from './PlacementBoard';
import styles from './PlacementScreen.module.less';
import { ShipPicker } from './ShipPicker';
import { usePlacing } from './usePlacing';

/** What can be done with a placed fleet besides playing it. */
function FleetFileButtons({ rules, layout }: { rules: Rules; layout: Layout }): ReactNode {
  // A challenge gives the fleet away, and in a match the friend at hand is the enemy.
  const inMatch = useAppSelector((state) => selectMode(state) === 'online');
  return (
    <ButtonRow>
      <Button onClick={() => download('fleet.json', makeFleetJson(rules, layout), 'application/json')}>
        Export fleet
      </Button>
      {!inMatch && <SendFleetButton rules={rules} layout={layout} />}
    </ButtonRow>
  );
}

const HELP = 'Drag a ship, or tap it and then the water. Tap it again to turn it.';

export function PlacementScreen({ seat, draft }: { seat: Seat; draft: Draft }): ReactNode {
  const { name } = useAppSelector(selectBoard).seats[seat];
  const placing = usePlacing(seat, draft);
  const wide = useViewport('wide');
  const refusal = useRefusal();
  const complete = isComplete(draft);

  const fileButtons = complete && <FleetFileButtons rules={placing.rules} layout={draft} />;

  const side = (
    <div className={styles.tools}>
      <ShipPicker placing={placing} />
      <ButtonRow>
        <Button variant="soft" onClick={placing.rotate}>
          <Icon name="rotate" /> Rotate
        </Button>
        <Button variant="soft" onClick={placing.randomise}>
          Random
        </Button>
        <Button variant="soft" onClick={placing.clear}>
          Clear
        </Button>
      </ButtonRow>
      {wide && fileButtons}
      <p className={styles.keys}>
        By keyboard: the arrows move, Enter picks up or puts down a ship, R turns it, and Escape lets go.
      </p>
    </div>
  );
  const actions = (
    <>
      <CommandLine
        label="Type a placement"
        placeholder={`Or type: ${isolated(placing.rules.ships[0].name)} h B3`}
        onEnter={placing.type}
      />
      {!complete && <Button onClick={placing.placeTheRest}>Place the rest</Button>}
      <Button variant="primary" className={styles.start} aria-disabled={!complete} onClick={placing.deploy}>
        Start
      </Button>
    </>
  );

  return (
    <BattlePage title="Place your fleet" menu={!wide && fileButtons}>
      <GameLayout
        status={
          <Status
            headline={`Place your fleet, ${isolated(name)}`}
            detail={placing.message ?? HELP}
            refusal={refusal}
          />
        }
        board={
          <BoardFrame title="Your fleet">
            <PlacementBoard placing={placing} />
          </BoardFrame>
        }
        side={side}
        actions={actions}
      />
    </BattlePage>
  );
}
