import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from '@/components/Icon';
import { hrefOf } from '@/features/shared/routing/routing';
import styles from './Tile.module.less';

interface TileProps {
  icon: IconName | ReactElement;
  name: string;
  about: ReactNode;
  /** An address to go to, or something to do. */
  to: string | (() => void);
  /** Stretches across the page, with an arrow. */
  banner?: boolean;
}

export function Tile({ icon, name, about, to, banner }: TileProps): ReactNode {
  const className = banner ? styles.banner : styles.tile;
  const content = (
    <>
      {typeof icon === 'string' ? <Icon name={icon} /> : icon}
      <b>{name}</b> <span>{about}</span>
      {banner && <Icon name="onward" />}
    </>
  );
  return typeof to === 'string' ? (
    <a className={className} href={hrefOf(to)}>
      {content}
    </a>
  ) : (
    <button type="button" className={className} onClick={to}>
      {content}
    </button>
  );
}
