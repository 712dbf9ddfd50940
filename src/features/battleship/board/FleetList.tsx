import type { CSSProperties, ReactNode } from 'react';
import { Hull } from '@/components/Hull';
import { classNames } from '@/components/styling';
import { capitalised, counted, isolated } from '@/lib/words';
import type { Ship } from '@/rules/battleship/types';
import styles from './FleetList.module.less';

interface Props {
  label: string;
  ships: readonly Ship[];
  isSunk?: (ship: number) => boolean;
  /** Which of a ship's cells are hit, counted from its stern. Only its owner may be told. */
  hitsOn?: (ship: number) => number[];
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
  hits: number[];
}

function entriesOf({ ships, isSunk, hitsOn }: Props): Entry[] {
  const entries = new Map<string, Entry>();
  ships.forEach((ship, index) => {
    const singly = ships.length <= MOST_LISTED_SINGLY;
    const name = singly ? ship.name : counted(ship.size, 'cell');
    const hits = singly && ship.size <= LONGEST_DRAWN ? (hitsOn?.(index) ?? []) : [];
    const entry = entries.get(name) ?? { name, size: ship.size, count: 0, afloat: 0, hits };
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
      {entries.map(({ name, size, count, afloat, hits }) => (
        <li
          key={name}
          className={classNames(afloat === 0 && styles.sunk)}
          style={{ '--length': Math.min(size, LONGEST_DRAWN) } as CSSProperties}
          title={`${isolated(capitalised(name))}: ${counted(size, 'cell')}`}
        >
          <Hull name={name} length={Math.min(size, LONGEST_DRAWN)} look={afloat === 0 ? 'sunk' : 'afloat'} />
          {afloat > 0 &&
            hits.map((hit) => (
              <i key={hit} className={styles.hit} style={{ '--at': hit } as CSSProperties} />
            ))}
          <span className={styles.name}>{isolated(capitalised(name))}</span>
          {count > 1 && <span> ×{afloat}</span>}
          {props.sized && props.ships.length <= MOST_LISTED_SINGLY && (
            <small>
              {props.named ? ' · ' : ' '}
              {counted(size, 'cell')}
            </small>
          )}
          <span className={styles.spoken}>{afloat === 0 ? ', sunk' : ', afloat'}</span>
        </li>
      ))}
    </ul>
  );
}
