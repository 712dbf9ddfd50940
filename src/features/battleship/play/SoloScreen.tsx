import type { ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { Card } from '../../../components/Card';
import { GameLayout } from '../../../components/GameLayout';
import { Stats } from '../../../components/Stats';
import { useViewport } from '../../../components/useViewport';
import { hitsBy, shipsAfloat } from '../../../rules/battleship/standing';
import { selectView } from '../../../store/battleship/view';
import { selectStep } from '../../../store/game/selectors';
import { useAppSelector } from '../../../store/hooks';
import { BattleActions } from './BattleActions';
import { BattlePage } from './BattlePage';
import { BattleStatus } from './BattleStatus';
import { BattleTimeline, ShotList, ShotListButton } from './BattleTimeline';
import { FleetStatus, LivesAndHits, RevealSwitch } from './FleetStatus';
import { SeaBoard } from './SeaBoard';
import styles from './SoloScreen.module.less';
import { selectHintSentence, selectSoloStatus } from './statusText';

function SoloStatus(): ReactNode {
  return <BattleStatus {...useAppSelector(selectSoloStatus)} note={useAppSelector(selectHintSentence)} />;
}

function Score(): ReactNode {
  const view = useAppSelector(selectView);
  const step = useAppSelector(selectStep);
  return (
    <Stats
      figures={{ shots: step, hits: hitsBy(view, 0, step), 'ships afloat': shipsAfloat(view, 1, step) }}
    />
  );
}

function EnemyFleet(): ReactNode {
  return <FleetStatus seat={1} named={useViewport('tall')} />;
}

const SIDEBAR = (
  <>
    <Card className={styles.score}>
      <Score />
    </Card>
    <Card title="Enemy fleet" aside={<LivesAndHits seat={1} />}>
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
      <EnemyFleet />
      <RevealSwitch />
    </div>
  );
  return (
    <BattlePage title="Solo" actions={!wide && <ShotListButton />}>
      <GameLayout
        status={<SoloStatus />}
        board={
          <BoardFrame title="Enemy waters" aside={wide && <RevealSwitch />}>
            <SeaBoard seat={1} />
          </BoardFrame>
        }
        side={wide ? SIDEBAR : strip}
        scrubber={<BattleTimeline />}
        actions={<BattleActions />}
      />
    </BattlePage>
  );
}
