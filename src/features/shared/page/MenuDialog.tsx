import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { Dialog } from '@/components/Dialog';
import { Switch } from '@/components/Switch';
import { useSay } from '@/components/Words';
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
import { LanguageChoice } from './language';
import styles from './MenuDialog.module.less';

const PLACES = [
  'home',
  'campaign',
  'practice',
  'scouting',
  'minesweeper',
  'analysis',
  'games',
  'newMatch',
] as const;
const PLACES_ON_SERVER = ['profile'] as const;

interface NavigationProps {
  className: string;
  onNavigate?: () => void;
}

export function Navigation({ className, onNavigate }: NavigationProps): ReactNode {
  const say = useSay();
  const location = useAddress().path;
  return (
    <nav className={className}>
      {[...PLACES, ...(hasServer() ? PLACES_ON_SERVER : [])].map((place) => (
        <a
          key={place}
          href={hrefOf(paths[place]())}
          aria-current={paths[place]() === location ? 'page' : undefined}
          onClick={onNavigate}
        >
          {say(`menu.goTo.${place}`)}
        </a>
      ))}
    </nav>
  );
}

const selectIsInBattle = (state: RootState): boolean =>
  selectIsGameOpen(state) && selectGameKind(state) === 'battleship';

/** Those for every screen, and those that bear on the game in hand. */
function Settings(): ReactNode {
  const say = useSay();
  const settings = useAppSelector(selectSettings);
  const inBattle = useAppSelector(selectIsInBattle);
  const againstComputer = useAppSelector((state) => selectMode(state) === 'versus') && inBattle;
  const dispatch = useAppDispatch();
  const change = (changes: Partial<Preferences>): void => void dispatch(settingsChanged(changes));

  return (
    <>
      {inBattle && (
        <Switch
          label={say('menu.aimFirst')}
          checked={settings.aimFirst}
          onChange={(aimFirst) => change({ aimFirst })}
        />
      )}
      <Switch label={say('menu.sounds')} checked={settings.sound} onChange={(sound) => change({ sound })} />
      {againstComputer && (
        <Choice
          label={say('menu.pace')}
          options={{
            instant: say('menu.pace.instant'),
            brisk: say('menu.pace.brisk'),
            countdown: say('menu.pace.countdown'),
          }}
          value={settings.pace}
          onChange={(pace) => change({ pace })}
        />
      )}
      <Choice
        label={say('menu.theme')}
        options={{
          system: say('menu.theme.system'),
          light: say('menu.theme.light'),
          dark: say('menu.theme.dark'),
        }}
        value={settings.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}

interface MenuProps {
  onClose: () => void;
  onShowKeys?: () => void;
  tools: ReactNode;
  children: ReactNode;
}

export function MenuDialog({ onClose, onShowKeys, tools, children }: MenuProps): ReactNode {
  const say = useSay();
  return (
    <Dialog title={say('menu.title')} onClose={onClose}>
      <Navigation className={styles.places} onNavigate={onClose} />
      {children && (
        <section className={styles.section}>
          <h3>{say('menu.thisGame')}</h3>
          {children}
        </section>
      )}
      <section className={styles.section}>
        <h3>{say('menu.settings')}</h3>
        <LanguageChoice />
        <Settings />
        {(onShowKeys ?? tools) && (
          <ButtonRow>
            {onShowKeys && <Button onClick={onShowKeys}>{say('keys.title')}</Button>}
            {tools}
          </ButtonRow>
        )}
      </section>
    </Dialog>
  );
}
