import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/components/Button';
import { Choice } from '@/components/Choice';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { useSay } from '@/components/Words';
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

const show = (view: 'list' | 'statistics'): void =>
  navigate(paths.games(view === 'list' ? undefined : view), { replace: true });

function FileButtons(): ReactNode {
  const say = useSay();
  const [importGames] = libraryApi.useImportGamesMutation();
  const [exportAll, { data, originalArgs, reset }] = libraryApi.useExportAllGamesMutation();
  const unfinished = originalArgs?.warned ? 0 : (data?.unfinished ?? 0);
  const importFiles = (...files: File[]): unknown => importGames(files);
  useDroppedFile(importFiles);
  return (
    <ButtonRow>
      <FileButton label={say('games.import')} multiple onFile={importFiles} />
      <Button onClick={() => exportAll({ warned: false })}>{say('games.exportAll')}</Button>
      {unfinished > 0 && (
        <SecretsDialog unfinished={unfinished} onExport={() => exportAll({ warned: true })} onClose={reset} />
      )}
    </ButtonRow>
  );
}

export default function GamesScreen(): ReactNode {
  const say = useSay();
  const view = 'statistics' in useAddress().route.query ? 'statistics' : 'list';

  return (
    <Page title={say('games.title')}>
      <div className={styles.heading}>
        <h1>{say('games.title')}</h1>
        <FileButtons />
      </div>
      <Choice
        label={say('games.view')}
        hideLabel
        options={{ list: say('games.list'), statistics: say('games.statistics') }}
        value={view}
        onChange={show}
      />
      {hasServer() && view === 'list' && <GamesOnServer />}
      <div className={styles.list}>
        <UnsavedGames />
        {view === 'list' ? <GameList /> : <Statistics />}
      </div>
      <MessageBar />
    </Page>
  );
}
