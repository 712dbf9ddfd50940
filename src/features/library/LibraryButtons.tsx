import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { FileButton } from '../../components/FileButton';
import { useDroppedFile } from '../../components/useDroppedFile';
import { localDate } from '../../lib/dates';
import { counted, isolated } from '../../lib/words';
import { exportLibrary, importFile, type ImportReport } from '../../services/library/transfer';
import type { AdoptOutcome } from '../../services/library/types';
import { withLibrary } from '../../store/api/library';
import { useAppDispatch } from '../../store/hooks';
import { downloadJson } from '../shared/saving/exportGame';
import { SecretsDialog } from '../shared/saving/SecretsDialog';
import type { Message } from './MessageBar';

const REFUSALS_SHOWN = 3;

const OUTCOME_WORDS: Partial<Record<AdoptOutcome, string>> = {
  added: 'added',
  extended: 'brought up to date',
  forked: 'kept beside a different copy',
  unchanged: 'already here',
};

function describeImport({ adoptions, unstarted, refusals }: ImportReport): Message {
  const counts = Object.entries(OUTCOME_WORDS).flatMap(([outcome, words]) => {
    const count = adoptions.filter((adoption) => adoption.outcome === outcome).length;
    return count > 0 ? `${counted(count, 'game')} ${words}.` : [];
  });
  const refused = refusals.length > 0 ? [`${counted(refusals.length, 'game')} refused.`] : [];
  const unlisted =
    unstarted.length > 0
      ? [
          `${counted(unstarted.length, 'game has', 'games have')} no moves, and will not be listed until played.`,
        ]
      : [];
  const ids = [...adoptions.map(({ id }) => id), ...unstarted];
  const text = [...counts, ...unlisted, ...refused, ...refusals.slice(0, REFUSALS_SHOWN)].join(' ');
  return {
    text: text || 'The file holds no games.',
    failed: refusals.length > 0,
    gameId: ids.length === 1 ? ids[0] : undefined,
  };
}

const downloadLibrary = (text: string): void => downloadJson(`library-${localDate(Date.now())}`, text);

export function LibraryButtons({ onMessage }: { onMessage: (message: Message) => void }): ReactNode {
  const dispatch = useAppDispatch();
  const [revealing, setRevealing] = useState<{ text: string; unfinished: number } | null>(null);

  async function takeIn(file: File): Promise<void> {
    onMessage({ text: `Importing ${isolated(file.name)}…` });
    const report = await dispatch(withLibrary((library) => importFile(library, file)));
    onMessage(
      report.ok
        ? describeImport(report.value)
        : { text: `${isolated(file.name)}: ${report.error.message}`, failed: true },
    );
  }

  useDroppedFile(takeIn);

  async function exportAll(): Promise<void> {
    const file = await dispatch(withLibrary(exportLibrary));
    if (!file.ok) return onMessage({ text: file.error.message, failed: true });
    const { shortfall, unfinished } = file.value;
    if (shortfall) onMessage({ text: `${shortfall} Only the unsaved games can be exported.`, failed: true });
    if (unfinished > 0) setRevealing(file.value);
    else downloadLibrary(file.value.text);
  }

  return (
    <ButtonRow>
      <FileButton label="Import" onFile={takeIn} />
      <Button onClick={exportAll}>Export all</Button>
      {revealing && (
        <SecretsDialog
          subject={counted(revealing.unfinished, 'game is', 'games are')}
          onExport={() => downloadLibrary(revealing.text)}
          onClose={() => setRevealing(null)}
        />
      )}
    </ButtonRow>
  );
}
