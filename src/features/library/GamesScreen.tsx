import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { Choice } from '../../components/Choice';
import { FileButton } from '../../components/FileButton';
import { lazyPart } from '../../components/lazyPart';
import { useDroppedFile } from '../../components/useDroppedFile';
import { counted } from '../../lib/words';
import { hasServer } from '../../services/api/address';
import { libraryApi } from '../../store/api/library';
import { Page } from '../shared/page/Page';
import { navigate, useSearch } from '../shared/routing/route';
import { SecretsDialog } from '../shared/saving/SecretsDialog';
import { useBackgroundReview } from '../shared/saving/useBackgroundReview';
import { GameList, UnsavedGames } from './GameList';
import styles from './GamesScreen.module.less';
import { MessageBar } from './MessageBar';
import { Statistics } from './Statistics';

const GamesOnServer = lazyPart(() => import('../account/GamesOnServer'));

const VIEWS = { list: 'List', statistics: 'Statistics' };

const show = (view: keyof typeof VIEWS): void =>
  navigate(view === 'list' ? '/games' : '/games?statistics', { replace: true });

function FileButtons(): ReactNode {
  const [importGames] = libraryApi.useImportGamesMutation();
  const [exportAll, { data, originalArgs, reset }] = libraryApi.useExportAllGamesMutation();
  const unfinished = originalArgs?.warned ? 0 : (data?.unfinished ?? 0);
  useDroppedFile(importGames);
  return (
    <ButtonRow>
      <FileButton label="Import" onFile={importGames} />
      <Button onClick={() => exportAll({ warned: false })}>Export all</Button>
      {unfinished > 0 && (
        <SecretsDialog
          subject={counted(unfinished, 'game is', 'games are')}
          onExport={() => exportAll({ warned: true })}
          onClose={reset}
        />
      )}
    </ButtonRow>
  );
}

export default function GamesScreen(): ReactNode {
  const view = useSearch() === 'statistics' ? 'statistics' : 'list';
  useBackgroundReview('all');

  return (
    <Page title="Games">
      <div className={styles.heading}>
        <h1>Games</h1>
        <FileButtons />
      </div>
      <Choice label="Show" hideLabel options={VIEWS} value={view} onChange={show} />
      {hasServer && view === 'list' && <GamesOnServer />}
      <div className={styles.list}>
        <UnsavedGames />
        {view === 'list' ? <GameList /> : <Statistics />}
      </div>
      <MessageBar />
    </Page>
  );
}
