import type { ReactNode } from 'react';
import { hasServer } from '../../../services/api/address';
import { usePath } from '../routing/route';

const PLACES = {
  '/': 'Battleship',
  '/minesweeper': 'Minesweeper',
  '/analysis': 'Analysis',
  '/games': 'Games',
  ...(hasServer && { '/match': 'Play a friend', '/profile': 'Profile' }),
};

interface Props {
  className: string;
  onNavigate?: () => void;
}

export function Navigation({ className, onNavigate }: Props): ReactNode {
  const location = usePath();
  return (
    <nav className={className}>
      {Object.entries(PLACES).map(([path, name]) => (
        <a
          key={path}
          href={`#${path}`}
          aria-current={path === location ? 'page' : undefined}
          onClick={onNavigate}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
