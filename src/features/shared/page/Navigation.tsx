import type { ReactNode } from 'react';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { hasServer } from '@/services/api/connect';
import { paths } from '@/store/routes';

const PLACES = {
  [paths.home()]: 'Battleship',
  [paths.practice()]: 'Practice',
  [paths.minesweeper()]: 'Minesweeper',
  [paths.analysis()]: 'Analysis',
  [paths.games()]: 'Games',
  ...(hasServer && { [paths.newMatch()]: 'Play a friend', [paths.profile()]: 'Profile' }),
};

interface Props {
  className: string;
  onNavigate?: () => void;
}

export function Navigation({ className, onNavigate }: Props): ReactNode {
  const location = useAddress().path;
  return (
    <nav className={className}>
      {Object.entries(PLACES).map(([path, name]) => (
        <a
          key={path}
          href={hrefOf(path)}
          aria-current={path === location ? 'page' : undefined}
          onClick={onNavigate}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
