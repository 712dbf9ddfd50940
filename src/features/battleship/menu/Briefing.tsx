import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Hull } from '../../../components/Hull';
import { Stats } from '../../../components/Stats';
import { classNames } from '../../../components/styling';
import { totalLives } from '../../../rules/battleship/fleetRules';
import { useAppSelector } from '../../../store/hooks';
import { selectSettings } from '../../../store/settings';
import { FleetList } from '../board/FleetList';
import marks from '../board/marks.module.less';
import styles from './Legend.module.less';

const Swatch = ({ mark, children }: { mark?: string; children?: ReactNode }): ReactNode => (
  <span className={styles.swatch}>
    {children}
    <i className={mark} />
  </span>
);

function Legend(): ReactNode {
  return (
    <ul className={styles.legend} aria-label="Legend">
      <li>
        <Swatch mark={marks.miss} /> Miss
      </li>
      <li>
        <Swatch mark={marks.hit} /> Hit
      </li>
      <li>
        <Swatch mark={marks.sunk}>
          <Hull length={1} look="sunk" />
        </Swatch>
        Sunk
      </li>
      <li>
        <Swatch>
          <Hull length={1} look="afloat" />
        </Swatch>
        Your ship
      </li>
      <li>
        <Swatch mark={marks.targeted} /> Target
      </li>
      <li>
        <Swatch mark={classNames(marks.miss, marks.latest)} /> Last shot
      </li>
      <li>
        <Swatch mark={marks.water} /> Known water
      </li>
      <li>
        <Swatch /> Unknown
      </li>
    </ul>
  );
}

/** What the chosen rules put on the water, and how to read the board. */
export function Briefing(): ReactNode {
  const { width, height, ships } = useAppSelector(selectSettings).rules;
  return (
    <Card title="Your briefing">
      <Stats
        figures={{
          board: `${width}×${height}`,
          ships: ships.length,
          'lives, one a ship cell': totalLives(ships),
        }}
      />
      <FleetList label="Ships" ships={ships} named sized />
      <Legend />
    </Card>
  );
}
