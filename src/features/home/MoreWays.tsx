import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../components/Icon';
import { hasServer } from '../../services/api/address';
import styles from './MoreWays.module.less';

interface Way {
  href: string;
  icon: IconName;
  name: string;
  about: string;
}

const FRIEND: Way = {
  href: '#/match',
  icon: 'people',
  name: 'Play a friend',
  about: 'On another device, by a link.',
};

const WAYS: Way[] = [
  ...(hasServer ? [FRIEND] : []),
  { href: '#/daily', icon: 'calendar', name: 'Daily puzzle', about: 'One fleet a day, for everyone.' },
  {
    href: '#/solo/sample',
    icon: 'target',
    name: 'Sample layout',
    about: 'The same hidden fleet every time.',
  },
  { href: '#/minesweeper', icon: 'flag', name: 'Minesweeper', about: 'With the same replay and review.' },
  { href: '#/analysis', icon: 'chart', name: 'Analysis board', about: 'The odds for a game on paper.' },
  { href: '#/games', icon: 'rewind', name: 'Your games', about: 'Resume, replay and statistics.' },
];

export default function MoreWays(): ReactNode {
  return (
    <ul className={styles.ways} aria-label="More ways in">
      {WAYS.map(({ href, icon, name, about }) => (
        <li key={href}>
          <a href={href}>
            <Icon name={icon} />
            <b>{name}</b> <span>{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
