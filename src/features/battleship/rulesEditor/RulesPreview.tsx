import type { CSSProperties, ReactNode } from 'react';
import { counted } from '../../../lib/words';
import { emptyWaters } from '../../../rules/battleship/gameIndex';
import type { Layout, Rules } from '../../../rules/battleship/types';
import { FleetList } from '../board/FleetList';
import { SeaChart } from '../board/SeaChart';
import styles from './RulesPreview.module.less';

export function RulesPreview({ rules, layout }: { rules: Rules; layout: Layout }): ReactNode {
  const { width, height, ships } = rules;
  return (
    <>
      <p>
        <b>
          {width} wide, {height} high
        </b>{' '}
        · {counted(ships.length, 'ship')}
      </p>
      <div className={styles.board} style={{ '--ratio': width / height } as CSSProperties}>
        <SeaChart
          label="Preview"
          rules={rules}
          waters={emptyWaters(rules, layout)}
          reports={[]}
          step={0}
          layout={layout}
          miniature
        />
      </div>
      <FleetList label="Ships" ships={ships} named sized />
    </>
  );
}
