import type { ReactNode } from 'react';
import { lazyPart } from '../../components/lazyPart';
import { NewGameMenu } from '../battleship/menu/NewGameMenu';
import { Page } from '../shared/page/Page';
import styles from './HomeScreen.module.less';

// Play does not wait for these.
const Briefing = lazyPart(() => import(/* webpackChunkName: "home" */ '../battleship/menu/Briefing'));
const MoreWays = lazyPart(() => import(/* webpackChunkName: "home" */ './MoreWays'));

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
        <div className={styles.briefing}>
          <Briefing />
        </div>
      </div>
      <MoreWays />
    </Page>
  );
}
