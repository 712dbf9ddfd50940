import { use, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Card } from '@/components/Card';
import { Stats } from '@/components/Stats';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { RoomParts } from '@/features/shared/page/Page';
import { hitsBy, shipsAfloat } from '@/rules/battleship/standing';
import { selectView } from '@/store/battleship/viewer';
import { selectStep } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { BattleLayout } from './BattleLayout';
import { ShotList } from './BattleTimeline';
import { FleetStatus, Lives, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';
import styles from './SoloScreen.module.less';

function Score(): ReactNode {
  const say = useSay();
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  return (
    <Card className={styles.score}>
      <Stats
        figures={{
          [say('battle.figure.shots')]: step,
          [say('battle.figure.hits')]: hitsBy(view, 0, step),
          [say('battle.figure.afloat')]: shipsAfloat(view, 1, step),
        }}
      />
    </Card>
  );
}

function EnemyFleet(): ReactNode {
  return <FleetStatus seat={1} named={useViewport('tall')} />;
}

function Sidebar(): ReactNode {
  const say = useSay();
  return (
    <>
      {use(RoomParts)?.standings}
      <Card title={say('battle.enemyFleet')} aside={<Lives seat={1} />}>
        <EnemyFleet />
      </Card>
      <Card title={say('battle.shots')} className={styles.shots}>
        <ShotList />
      </Card>
    </>
  );
}

export function SoloScreen(): ReactNode {
  const say = useSay();
  const wide = useViewport('wide');
  const standings = use(RoomParts)?.standings;
  // On a phone, a race's standings take the room that the fleet can spare. A short one has none.
  const tall = useViewport('tall');
  const strip = (
    <div className={standings ? styles.slimStrip : styles.strip}>
      <Lives seat={1} name={say('battle.enemyFleet')} />
      {standings ? <FleetStatus seat={1} /> : <EnemyFleet />}
      <RevealSwitch />
    </div>
  );
  return (
    <BattleLayout
      title={say('battle.solo')}
      board={
        <BoardFrame title={say('battle.enemyWaters')} aside={wide && <RevealSwitch />}>
          <SeaBoard seat={1} />
        </BoardFrame>
      }
      score={!standings && <Score />}
      side={
        wide ? (
          <Sidebar />
        ) : (
          <>
            {strip}
            {tall && standings}
          </>
        )
      }
    />
  );
}
