import type { ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Card } from '@/components/Card';
import { Stats } from '@/components/Stats';
import { useViewport } from '@/components/useViewport';
import { hitsBy, shipsAfloat } from '@/rules/battleship/standing';
import { selectView } from '@/store/battleship/viewer';
import { selectStep } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { BattleLayout } from './BattleLayout';
import { SoloStatus } from './BattleStatus';
import { ShotList } from './BattleTimeline';
import { FleetStatus, Lives, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';
import styles from './SoloScreen.module.less';

function Score(): ReactNode {
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  return (
    <Card className={styles.score}>
      <Stats
        figures={{ shots: step, hits: hitsBy(view, 0, step), 'ships afloat': shipsAfloat(view, 1, step) }}
      />
    </Card>
  );
}

function EnemyFleet(): ReactNode {
  return <FleetStatus seat={1} named={useViewport('tall')} />;
}

const SIDEBAR = (
  <>
    <Card title="Enemy fleet" aside={<Lives seat={1} />}>
      <EnemyFleet />
    </Card>
    <Card title="Shots" className={styles.shots}>
      <ShotList />
    </Card>
  </>
);

export function SoloScreen(): ReactNode {
  const wide = useViewport('wide');
  const strip = (
    <div className={styles.strip}>
      <Lives seat={1} name="Enemy fleet" />
      <EnemyFleet />
      <RevealSwitch />
    </div>
  );
  return (
    <BattleLayout
      title="Solo"
      status={<SoloStatus />}
      board={
        <BoardFrame title="Enemy waters" aside={wide && <RevealSwitch />}>
          <SeaBoard seat={1} />
        </BoardFrame>
      }
      score={<Score />}
      side={wide ? SIDEBAR : strip}
    />
  );
}
