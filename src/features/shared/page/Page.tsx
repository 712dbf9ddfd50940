import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';
import { isolated } from '../../../lib/words';
import { CloseMenu } from './menuContext';
import { Navigation } from './Navigation';
import styles from './Page.module.less';

const MenuDialog = lazyPart(() => import(/* webpackChunkName: "menu" */ './MenuDialog'));

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** Buttons in the header. */
  actions?: ReactNode;
  /** The screen's own part of the menu. */
  menu?: ReactNode;
  /** A game fills the window; other screens are a column that scrolls. */
  fill?: boolean;
  children?: ReactNode;
}

/** The frame of every screen. */
export function Page({ title, actions, menu, fill, children }: Props): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);

  useEffect(() => {
    document.title = title ? `${isolated(title)} · Hindsight` : 'Hindsight';
  }, [title]);

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <a className={styles.brand} href="#/">
          <img src="icon.svg" alt="" width={26} height={26} />
          Hindsight
        </a>
        <Navigation className={styles.navigation} />
        <div className={styles.actions}>
          {actions}
          <IconButton
            icon="menu"
            label="Options"
            variant="quiet"
            aria-haspopup="dialog"
            onClick={() => setMenuOpen(!menuOpen)}
          />
        </div>
      </header>
      <main className={fill ? styles.fill : styles.column}>{children}</main>
      {menuOpen && (
        <CloseMenu value={closeMenu}>
          <MenuDialog onClose={closeMenu}>{menu}</MenuDialog>
        </CloseMenu>
      )}
    </div>
  );
}
