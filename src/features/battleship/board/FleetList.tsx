import type { CSSProperties, ReactNode } from 'react';
import { Hull } from '../../../components/Hull';
import { classNames } from '../../../components/styling';
import { capitalised, isolated } from '../../../lib/words';
import type { Ship } from '../../../rules/battleship/types';
import styles from './FleetList.module.less';

interface Props {
  label: string;
  ships: readonly Ship[];
  isSunk?: (ship: number) => boolean;
  /** Shows each ship's name under it, and not only to screen readers. */
  named?: boolean;
  /** A full description: each size in figures, and no scrolling. */
  sized?: boolean;
}

/** A larger fleet is listed by size. */
const MOST_LISTED_SINGLY = 10;
const LONGEST_DRAWN = 6;

interface Entry {
  name: string;
  size: number;
  count: number;
  afloat: number;
}

function entriesOf({ ships, isSunk }: Props): Entry[] {
  const entries = new Map<string, Entry>();
  ships.forEach((ship, index) => {
    const name = ships.length > MOST_LISTED_SINGLY ? `size ${ship.size}` : ship.name;
    const entry = entries.get(name) ?? { name, size: ship.size, count: 0, afloat: 0 };
    entries.set(name, { ...entry, count: entry.count + 1, afloat: entry.afloat + (isSunk?.(index) ? 0 : 1) });
  });
  return [...entries.values()];
}

export function FleetList(props: Props): ReactNode {
  const entries = entriesOf(props);
  const mayScroll = entries.length > 5 && !props.sized;
  return (
    <ul
      className={classNames(styles.fleet, props.named && styles.named)}
      aria-label={props.label}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={mayScroll ? 0 : undefined}
    >
      {entries.map(({ name, size, count, afloat }) => (
        <li
          key={name}
          className={classNames(afloat === 0 && styles.sunk)}
          style={{ '--length': Math.min(size, LONGEST_DRAWN) } as CSSProperties}
          title={`${isolated(capitalised(name))}: ${size}`}
        >
          <Hull name={name} length={Math.min(size, LONGEST_DRAWN)} look={afloat === 0 ? 'sunk' : 'afloat'} />
          <span className={styles.name}>{isolated(capitalised(name))}</span>
          {count > 1 && <span> ×{afloat}</span>}
          {props.sized && props.ships.length <= MOST_LISTED_SINGLY && <b> {size}</b>}
          <span className={styles.spoken}>{afloat === 0 ? ', sunk' : ', afloat'}</span>
        </li>
      ))}
    </ul>
  );
}
