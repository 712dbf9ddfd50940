import type { ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Dialog } from '@/components/Dialog';
import { Switch } from '@/components/Switch';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import type { Preferences } from '@/formats/preferences';
import { hasServer } from '@/services/api/connect';
import { selectMode } from '@/store/battleship/board';
import { selectIsGameOpen } from '@/store/game/screen';
import { selectGameKind } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { selectSettings, settingsChanged } from '@/store/settings';
import type { RootState } from '@/store/types';
import styles from './MenuDialog.module.less';

const PLACES = {
  [paths.home()]: 'Battleship',
  [paths.practice()]: 'Practice',
  [paths.minesweeper()]: 'Minesweeper',
  [paths.analysis()]: 'Analysis',
  [paths.games()]: 'Games',
  ...(hasServer && { [paths.newMatch()]: 'Play a friend', [paths.profile()]: 'Profile' }),
};

interface NavigationProps {
  className: string;
  onNavigate?: () => void;
}

export function Navigation({ className, onNavigate }: NavigationProps): ReactNode {
  const location = useAddress().path;
  return (
    <nav className={className}>
      {Object.entries(PLACES).map(([path, name]) => (
        <a
          key={path}
          href={hrefOf(path)}
          aria-current={path === location ? 'page' : undefined}
          onClick={onNavigate}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

const selectIsInBattle = (state: RootState): boolean =>
  selectIsGameOpen(state) && selectGameKind(state) === 'battleship';

/** Those for every screen, and those that bear on the game in hand. */
function Settings(): ReactNode {
  const settings = useAppSelector(selectSettings);
  const inBattle = useAppSelector(selectIsInBattle);
  const againstComputer = useAppSelector((state) => selectMode(state) === 'versus') && inBattle;
  const dispatch = useAppDispatch();
  const change = (changes: Partial<Preferences>): void => void dispatch(settingsChanged(changes));

  return (
    <>
      {inBattle && (
        <Switch
          label="Tap to aim, tap again to fire"
          checked={settings.aimFirst}
          onChange={(aimFirst) => change({ aimFirst })}
        />
      )}
      <Switch label="Sounds" checked={settings.sound} onChange={(sound) => change({ sound })} />
      {againstComputer && (
        <Choice
          label="The computer’s pace"
          options={{ instant: 'Instant', brisk: 'Brisk', countdown: 'Countdown' }}
          value={settings.pace}
          onChange={(pace) => change({ pace })}
        />
      )}
      <Choice
        label="Theme"
        options={{ system: 'System', light: 'Light', dark: 'Dark' }}
        value={settings.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}

interface MenuProps {
  onClose: () => void;
  onShowKeys?: () => void;
  children: ReactNode;
}

export function MenuDialog({ onClose, onShowKeys, children }: MenuProps): ReactNode {
  return (
    <Dialog title="Options" onClose={onClose}>
      <Navigation className={styles.places} onNavigate={onClose} />
      {children && (
        <section className={styles.section}>
          <h3>This game</h3>
          {children}
        </section>
      )}
      <section className={styles.section}>
        <h3>Settings</h3>
        <Settings />
        {onShowKeys && <Button onClick={onShowKeys}>Keys</Button>}
      </section>
    </Dialog>
  );
}
