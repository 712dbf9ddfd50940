import { useState, type ReactNode } from 'react';
import { Choice } from '../../components/Choice';
import { lazyPart } from '../../components/lazyPart';
import { ok, type Result } from '../../lib/result';
import { hasServer } from '../../services/api/address';
import type { PageLibrary, UnsavedGame } from '../../services/library/types';
import { Page } from '../shared/page/Page';
import { navigate, useSearch } from '../shared/routing/route';
import { useBackgroundReview } from '../shared/saving/useBackgroundReview';
import { GameList } from './GameList';
import styles from './GamesScreen.module.less';
import { LibraryButtons } from './LibraryButtons';
import { MessageBar, type Message } from './MessageBar';
import { Statistics } from './Statistics';
import { UnsavedGames } from './UnsavedGames';
import { useGameActions } from './useGameActions';
import { useLibraryQuery } from './useLibraryQuery';

const GamesOnServer = lazyPart(() => import('../account/GamesOnServer'));

const VIEWS = { list: 'List', statistics: 'Statistics' };

const show = (view: keyof typeof VIEWS): void =>
  navigate(view === 'list' ? '/games' : '/games?statistics', { replace: true });

const findUnsaved = async (library: PageLibrary): Promise<Result<UnsavedGame[]>> =>
  ok(await library.stillUnsaved());

export default function GamesScreen(): ReactNode {
  const view = useSearch() === 'statistics' ? 'statistics' : 'list';
  const [message, setMessage] = useState<Message | null>(null);
  const { act, dialog } = useGameActions(setMessage);
  const found = useLibraryQuery(findUnsaved);
  const unsaved = found?.ok ? found.value : [];
  const unsavedIds = unsaved.map(({ checked }) => checked.record.id);
  useBackgroundReview('all');

  return (
    <Page title="Games">
      <div className={styles.heading}>
        <h1>Games</h1>
        <LibraryButtons onMessage={setMessage} />
      </div>
      <Choice label="Show" hideLabel options={VIEWS} value={view} onChange={show} />
      {hasServer && view === 'list' && <GamesOnServer />}
      <div className={styles.list}>
        <UnsavedGames games={unsaved} onAction={act} />
        {view === 'list' ? <GameList except={unsavedIds} onAction={act} /> : <Statistics />}
      </div>
      <MessageBar message={message} onDismiss={() => setMessage(null)} />
      {dialog}
    </Page>
  );
}
