import type { ReactNode } from 'react';
import styles from './Icon.module.less';

const SOLID = {
  first: 'M6 6v12M18 6.5v11L9.5 12z',
  previous: 'M15.5 7v10L8 12z',
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  next: 'M8.5 7v10L16 12z',
  last: 'M18 6v12M6 6.5v11l8.5-5.5z',
};

const OUTLINED = {
  cadet: 'M7 14l5-4 5 4',
  captain: 'M7 11.5l5-4 5 4M7 17l5-4 5 4',
  admiral: 'M7 8.5l5-4 5 4M7 14l5-4 5 4M7 19.5l5-4 5 4',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  star: 'M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6L3.4 9.8l6-.7z',
  link: 'M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  help: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.6-1.2 1.8M12 16.8h.01',
  sliders: 'M4 8h8m4 0h4M4 16h3m4 0h9M14 6a2 2 0 1 0 .01 0M9 14a2 2 0 1 0 .01 0',
  onward: 'M9.5 6l6 6-6 6',
  bulb: 'M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M12 4.5a.9.9 0 1 0 .01 0M12 11.1a.9.9 0 1 0 .01 0M12 17.7a.9.9 0 1 0 .01 0',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  code: 'M8.5 7l-5 5 5 5M15.5 7l5 5-5 5',
  minus: 'M5 12h14',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  keyboard: 'M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.5h8',
  rewind: 'M4.5 9A8 8 0 1 1 4 13M4 4v5h5M12 8v4.5l3 1.5',
  rotate: 'M19.5 9A8 8 0 1 0 20 13M20 4v5h-5',
  ship: 'M3 14h18l-3 5H6zM7 14v-4h9v4M11 10V6',
  swap: 'M7 20V5M3.5 8.5L7 5l3.5 3.5M17 4v15M13.5 15.5L17 19l3.5-3.5',
  share: 'M12 15V4M8 7.5L12 4l4 3.5M5 12v7h14v-7',
  target: 'M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6',
  flag: 'M7 21V4l11 4.5L7 13',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  people:
    'M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 5a3.5 3.5 0 0 1 0 6.5M18 14.5a6 6 0 0 1 3.5 5.5',
};

const PATHS = { ...SOLID, ...OUTLINED };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      className={styles.icon}
      viewBox="0 0 24 24"
      fill={name in SOLID ? 'currentColor' : 'none'}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
