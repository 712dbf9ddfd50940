import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { GamesOnServer } from '@/features/account/GamesOnServer';
import { Page } from '@/features/shared/page/Page';
import { useAddress } from '@/features/shared/routing/routing';
import { SecretsDialog } from '@/features/shared/share/ExportButton';
import { hasServer } from '@/services/api/connect';
import { navigate } from '@/services/navigate';
import { libraryApi } from '@/store/api/library';
import { paths } from '@/store/routes';
import { GameList, UnsavedGames } from './GameList';
import styles from './GamesScreen.module.less';
import { MessageBar } from './MessageBar';
import { Statistics } from './Statistics';

const VIEWS = { list: 'List', statistics: 'Statistics' };

const show = (view: keyof typeof VIEWS): void =>
  navigate(paths.games(view === 'list' ? undefined : view), { replace: true });

function FileButtons(): ReactNode {
  const [importGames] = libraryApi.useImportGamesMutation();
  const [exportAll, { data, originalArgs, reset }] = libraryApi.useExportAllGamesMutation();
  const unfinished = originalArgs?.warned ? 0 : (data?.unfinished ?? 0);
  const importFiles = (...files: File[]): unknown => importGames(files);
  useDroppedFile(importFiles);
  return (
    <ButtonRow>
      <FileButton label="Import" multiple onFile={importFiles} />
      <Button onClick={() => exportAll({ warned: false })}>Export all</Button>
      {unfinished > 0 && (
        <SecretsDialog unfinished={unfinished} onExport={() => exportAll({ warned: true })} onClose={reset} />
      )}
    </ButtonRow>
  );
}

export default function GamesScreen(): ReactNode {
  const view = 'statistics' in useAddress().route.query ? 'statistics' : 'list';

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
