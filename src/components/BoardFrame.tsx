import type { ReactNode } from 'react';
import styles from './BoardFrame.module.less';
import { classNames } from './styling';

interface Props {
  title: ReactNode;
  aside?: ReactNode;
  footer?: ReactNode;
  /** The board that is being fired at. */
  active?: boolean;
  /** Shows the title on a phone too, where the board is not the usual one. */
  titled?: boolean;
  children: ReactNode;
}

/** A titled card around a grid on a wide screen. On a phone the grid stands alone, edge to edge. */
export function BoardFrame({ title, aside, footer, active, titled, children }: Props): ReactNode {
  return (
    <div className={classNames(styles.frame, active && styles.active, titled && styles.titled)}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {aside && <div className={styles.aside}>{aside}</div>}
      </div>
      {children}
      {footer && <div className={styles.footer}>{footer}</div>}
    </div>
  );
}
