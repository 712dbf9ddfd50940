import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { hasServer } from '../../services/api/address';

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
  const [location] = useLocation();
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
