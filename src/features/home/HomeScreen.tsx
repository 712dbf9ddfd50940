import { lazy, Suspense, type ReactNode } from 'react';
import { Page } from '../page/Page';
import styles from './HomeScreen.module.less';
import { NewGameMenu } from './NewGameMenu';

// Play does not wait for these.
const Briefing = lazy(() => import(/* webpackChunkName: "home" */ './Briefing'));
const MoreWays = lazy(() => import(/* webpackChunkName: "home" */ './MoreWays'));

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
        <Suspense fallback={<div />}>
          <Briefing />
        </Suspense>
      </div>
      <Suspense>
        <MoreWays />
      </Suspense>
    </Page>
  );
}
