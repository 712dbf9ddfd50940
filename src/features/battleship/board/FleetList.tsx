import { memo, type CSSProperties, type ReactNode } from 'react';
import { Hull } from '@/components/Hull';
import { classNames } from '@/components/styling';
import { Sentence, useSay } from '@/components/Words';
import type { Ship } from '@/rules/battleship/types';
import { shipName } from '@/words/names';
import styles from './FleetList.module.less';

interface Props {
  label: string;
  ships: readonly Ship[];
  /** By ship. */
  sunk?: readonly boolean[];
  /** By ship: which of its cells are hit, counted from its stern. Only its owner may be told. */
  hitCells?: readonly number[][];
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
  size: number;
  count: number;
  afloat: number;
  hits?: number[];
}

function entriesOf({ ships, sunk, hitCells }: Props): Entry[] {
  const singly = ships.length <= MOST_LISTED_SINGLY;
  const entries = new Map<string | number, Entry>();
  ships.forEach(({ name: id, size }, ship) => {
    const name = singly ? id : undefined;
    const hits = singly && size <= LONGEST_DRAWN ? hitCells?.[ship] : undefined;
    const { count = 0, afloat = 0 } = entries.get(name ?? size) ?? {};
    entries.set(name ?? size, {
      name,
      size,
      hits,
      count: count + 1,
      afloat: afloat + (sunk?.[ship] ? 0 : 1),
    });
  });
  return [...entries.values()];
}

const spoken = (words: ReactNode[]): ReactNode => <span className={styles.spoken}>{words}</span>;

const Item = memo(function Item(props: Entry & Pick<Props, 'named' | 'sized'>): ReactNode {
  const say = useSay();
  const { name, size, count, afloat, hits, named, sized } = props;
  const label = name === undefined ? say('fleet.cells', { size }) : shipName(say, name, 'heading');
  const length = Math.min(size, LONGEST_DRAWN);
  const ship = (
    <>
      <span className={styles.name}>{label}</span>
      {count > 1 && <span> {say('fleet.count', { count: afloat })}</span>}
      {sized && name !== undefined && (
        <small>
          {named ? ' · ' : ' '}
          {say('fleet.cells', { size })}
        </small>
      )}
    </>
  );
  return (
    <li
      className={classNames(afloat === 0 && styles.sunk)}
      style={{ '--length': length } as CSSProperties}
      title={say('fleet.tip', { ship: label, size })}
    >
      <Hull name={name} length={length} look={afloat === 0 ? 'sunk' : 'afloat'} />
      {afloat > 0 &&
        hits?.map((hit) => <i key={hit} className={styles.hit} style={{ '--at': hit } as CSSProperties} />)}
      <Sentence id={afloat === 0 ? 'fleet.sunk' : 'fleet.afloat'} values={{ spoken, ship }} />
    </li>
  );
});

export function FleetList(props: Props): ReactNode {
  const { label, named, sized } = props;
  const entries = entriesOf(props);
  const mayScroll = entries.length > 5 && !sized;
  return (
    <ul
      className={classNames(styles.fleet, named && styles.named)}
      aria-label={label}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      tabIndex={mayScroll ? 0 : undefined}
    >
      {entries.map((entry) => (
        <Item key={entry.name ?? entry.size} {...entry} named={named} sized={sized} />
      ))}
    </ul>
  );
}
