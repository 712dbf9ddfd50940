import { createContext, use, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Alert } from '@/components/Alert';
import { ButtonLink, ButtonRow, IconButton } from '@/components/Button';
import { bringIntoView } from '@/components/input/focus';
import { useKeys } from '@/components/input/keys';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { selectRefusal } from '@/store/game/refusal';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { KeysDialog } from './KeysDialog';
import { MenuDialog, Navigation } from './MenuDialog';
import styles from './Page.module.less';
import { SoundSwitch } from './SoundSwitch';
import { useTabTitle } from './useTabTitle';

/** Lets an item that a screen adds to the menu close it. It closes at once, so the item may then move the focus. */
export const CloseMenu = createContext(() => {});

/** A line under the header, from whatever is around the screen. That must set `--strip-height` to match. */
export const PageStrip = createContext<ReactNode>(null);

/** Buttons for every screen of a game. They are in the header, or on a phone under Options. */
export const GameTools = createContext<ReactNode>(null);

/** For a game that was reached from a room: a button and a short link back to it, and in a race the live standings. */
export const RoomParts = createContext<{ back: ReactNode; link: ReactNode; standings: ReactNode } | null>(
  null,
);

/** Of the Options button, which stands in for a tool's own button while that is put away in the menu. */
export const OPTIONS_ID = 'options';

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** Buttons in the header. */
  actions?: ReactNode;
  /** The screen's own part of the menu. */
  menu?: ReactNode;
  /** A game fills the window; other screens are a column that scrolls. */
  fill?: boolean;
  /** The page is about to be replaced, and an open menu would vanish with it. */
  loading?: boolean;
  children?: ReactNode;
}

/** The frame of every screen. */
export function Page({ title, actions, menu, fill, loading, children }: Props): ReactNode {
  const say = useSay();
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const [keysOpen, setKeysOpen] = useState(false);
  const showKeys = fill ? () => setKeysOpen(true) : undefined;
  const wide = useViewport('wide');
  const phone = useViewport('phone');
  const tools = use(GameTools);
  useKeys({ help: showKeys });
  useTabTitle(title);

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <a className={styles.brand} href={hrefOf(paths.home())}>
          <img src="icon.svg" alt="" width={26} height={26} />
          <span>{say('page.appName')}</span>
        </a>
        <Navigation className={styles.navigation} />
        <div className={styles.actions}>
          {!phone && tools}
          {actions}
          {wide && showKeys && (
            <IconButton icon="keyboard" label={say('keys.title')} variant="quiet" onClick={showKeys} />
          )}
          {fill && <SoundSwitch />}
          <IconButton
            id={OPTIONS_ID}
            icon="menu"
            label={say('menu.title')}
            variant="quiet"
            aria-haspopup="dialog"
            disabled={loading}
            onClick={() => setMenuOpen(!menuOpen)}
          />
        </div>
      </header>
      {use(PageStrip)}
      <main className={fill ? styles.fill : styles.column}>{children}</main>
      {menuOpen && (
        <CloseMenu value={() => flushSync(closeMenu)}>
          <MenuDialog onClose={closeMenu} onShowKeys={wide ? undefined : showKeys} tools={phone && tools}>
            {menu}
          </MenuDialog>
        </CloseMenu>
      )}
      {keysOpen && <KeysDialog onClose={() => setKeysOpen(false)} />}
    </div>
  );
}

export function LoadingPage(): ReactNode {
  const say = useSay();
  return (
    <Page loading>
      <p className={styles.loading}>{say('page.loading')}</p>
    </Page>
  );
}

interface ProblemProps {
  title: string;
  message: string;
  /** More ways forward than the menu. */
  children?: ReactNode;
}

/** A screen that could not be opened: why, and what to do next. */
export function ProblemPage({ title, message, children }: ProblemProps): ReactNode {
  const say = useSay();
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <Alert>{message}</Alert>
      <ButtonRow>
        <ButtonLink variant="primary" href={hrefOf(paths.home())}>
          {say('page.backToMenu')}
        </ButtonLink>
        {children}
      </ButtonRow>
    </Page>
  );
}

/** The refusal in words, with a number that is new each time, so that the same refusal twice is shown twice. */
export function useRefusal(): { text: string; count: number } | null {
  const say = useSay();
  const refusal = useAppSelector(selectRefusal);
  const [seen, setSeen] = useState({ refusal, count: 0 });
  if (seen.refusal !== refusal) setSeen({ refusal, count: seen.count + 1 });
  return refusal && { text: describeProblem(say, refusal), count: seen.count };
}

/** For a screen with no status line: why the last button or file came to nothing. */
export function RefusalAlert(): ReactNode {
  const refusal = useRefusal();
  return (
    refusal && (
      <div key={refusal.count} ref={bringIntoView}>
        <Alert>{refusal.text}</Alert>
      </div>
    )
  );
}
