import type { ReactNode } from 'react';
import { CAMPAIGN, type Flag, type StageId } from '@/rules/battleship/campaign';
import styles from './Emblem.module.less';

/** Bunting looks the same in either theme. */
const COLOURS: Record<Flag[0], string> = {
  blue: '#0b5cad',
  red: '#c5351a',
  yellow: '#f5b82e',
  white: '#fff',
  black: '#0d2135',
};

const PATTERNS: Record<Flag[1], string> = {
  square: 'M8 8h8v8H8z',
  slant: 'M24 0v24H0z',
  quarters: 'M0 0h12v24h12V12H0z',
  disc: 'M12 6.5a5.5 5.5 0 1 0 .01 0',
  saltire: 'M0 0h3l21 21v3h-3L0 3zM21 0h3v3L3 24H0v-3z',
  cross: 'M9.5 0h5v9.5H24v5h-9.5V24h-5v-9.5H0v-5h9.5z',
  band: 'M0 7h24v10H0z',
  half: 'M12 0h12v24H12z',
  diamond: 'M12 1l11 11-11 11L1 12z',
  chevrons: 'M6 10l6-5 6 5v3.5l-6-5-6 5zM6 16l6-5 6 5v3.5l-6-5-6 5z',
};

/** An opponent's signal flag. `--emblem` sets its size. */
export function Emblem({ id }: { id: StageId }): ReactNode {
  const [field, pattern, colour] = CAMPAIGN[id].flag;
  return (
    <svg className={styles.emblem} viewBox="0 0 24 24" aria-hidden>
      <path d="M0 0h24v24H0z" fill={COLOURS[field]} />
      <path d={PATTERNS[pattern]} fill={COLOURS[colour]} />
    </svg>
  );
}
