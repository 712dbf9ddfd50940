import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../components/Icon';
import { hasServer } from '../../services/api/connect';
import { paths } from '../../store/routes';
import { Briefing } from '../battleship/menu/Briefing';
import { NewGameMenu } from '../battleship/menu/NewGameMenu';
import { Page } from '../shared/page/Page';
import { hrefOf } from '../shared/routing/routing';
import styles from './HomeScreen.module.less';

interface Way {
  path: string;
  icon: IconName;
  name: string;
  about: string;
}

const FRIEND: Way = {
  path: paths.newMatch(),
  icon: 'people',
  name: 'Play a friend',
  about: 'On another device, by a link.',
};

const WAYS: Way[] = [
  ...(hasServer ? [FRIEND] : []),
  { path: paths.daily(), icon: 'calendar', name: 'Daily puzzle', about: 'One fleet a day, for everyone.' },
  {
    path: paths.sample(),
    icon: 'target',
    name: 'Sample layout',
    about: 'The same hidden fleet every time.',
  },
  { path: paths.minesweeper(), icon: 'flag', name: 'Minesweeper', about: 'With the same replay and review.' },
  { path: paths.analysis(), icon: 'chart', name: 'Analysis board', about: 'The odds for a game on paper.' },
  { path: paths.games(), icon: 'rewind', name: 'Your games', about: 'Resume, replay and statistics.' },
];

function MoreWays(): ReactNode {
  return (
    <ul className={styles.ways} aria-label="More ways in">
      {WAYS.map(({ path, icon, name, about }) => (
        <li key={path}>
          <a href={hrefOf(path)}>
            <Icon name={icon} />
            <b>{name}</b> <span>{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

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
