import type { ReactNode } from 'react';
import { Page } from '../page/Page';
import { Briefing } from './Briefing';
import styles from './HomeScreen.module.less';
import { MoreWays } from './MoreWays';
import { NewGameMenu } from './NewGameMenu';

export function HomeScreen(): ReactNode {
  return (
    <Page>
      <div className={styles.welcome}>
        <h1>Welcome aboard</h1>
        <p>
          Battleship that you can rewind.{' '}
          <span>Play, then scrub back through every shot and see the exact odds that you faced.</span>
        </p>
      </div>
      <div className={styles.columns}>
        <NewGameMenu />
        <Briefing />
      </div>
      <MoreWays />
    </Page>
  );
}
