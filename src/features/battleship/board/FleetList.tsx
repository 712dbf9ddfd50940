import type { CSSProperties, ReactNode } from 'react';
import { Hull } from '@/components/Hull';
import { classNames } from '@/components/styling';
import { Sentence, useSay } from '@/components/Words';
import type { Ship } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import type { Say } from '@/words/words';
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
  /** The id that picks its drawing. Ships that are listed by size have none. */
  name?: string;
  label: string;
  size: number;
  count: number;
  afloat: number;
  hits: number[];
}

function entriesOf(say: Say, { ships, isSunk, hitsOn }: Props): Entry[] {
  const entries = new Map<string | number, Entry>();
  ships.forEach((ship, index) => {
    const singly = ships.length <= MOST_LISTED_SINGLY;
    const name = singly ? ship.name : undefined;
    const label = singly ? shipName(say, ship.name, 'heading') : say('fleet.cells', { size: ship.size });
    const hits = singly && ship.size <= LONGEST_DRAWN ? (hitsOn?.(index) ?? []) : [];
    const entry = entries.get(name ?? ship.size) ?? {
      name,
      label,
      size: ship.size,
      count: 0,
      afloat: 0,
      hits,
    };
    entries.set(name ?? ship.size, {
      ...entry,
      count: entry.count + 1,
      afloat: entry.afloat + (isSunk?.(index) ? 0 : 1),
    });
  });
  return [...entries.values()];
}

const spoken = (words: ReactNode[]): ReactNode => <span className={styles.spoken}>{words}</span>;

export function FleetList(props: Props): ReactNode {
  const say = useSay();
  const entries = entriesOf(say, props);
  const mayScroll = entries.length > 5 && !props.sized;
  return (
    <ul
      className={classNames(styles.fleet, props.named && styles.named)}
      aria-label={props.label}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={mayScroll ? 0 : undefined}
    >
      {entries.map(({ name, label, size, count, afloat, hits }) => (
        <li
          key={name ?? size}
          className={classNames(afloat === 0 && styles.sunk)}
          style={{ '--length': Math.min(size, LONGEST_DRAWN) } as CSSProperties}
          title={say('fleet.tip', { ship: label, size })}
        >
          <Hull name={name} length={Math.min(size, LONGEST_DRAWN)} look={afloat === 0 ? 'sunk' : 'afloat'} />
          {afloat > 0 &&
            hits.map((hit) => (
              <i key={hit} className={styles.hit} style={{ '--at': hit } as CSSProperties} />
            ))}
          <Sentence
            id={afloat === 0 ? 'fleet.sunk' : 'fleet.afloat'}
            values={{
              spoken,
              ship: (
                <>
                  <span className={styles.name}>{label}</span>
                  {count > 1 && <span> {say('fleet.count', { count: afloat })}</span>}
                  {props.sized && name !== undefined && (
                    <small>
                      {props.named ? ' · ' : ' '}
                      {say('fleet.cells', { size })}
                    </small>
                  )}
                </>
              ),
            }}
          />
        </li>
      ))}
    </ul>
  );
}
