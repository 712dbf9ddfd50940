import type { ReactNode } from 'react';
import { Button, ButtonLink, IconButton } from '@/components/Button';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { counted, isolated } from '@/lib/words';
import type { ImportReport } from '@/services/library/transfer';
import type { AdoptOutcome } from '@/services/library/types';
import { libraryApi, type NamedGame } from '@/store/api/library';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { noticeDismissed, selectLastDeleted, selectLibraryNotice, type LibraryNotice } from '@/store/library';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { gameName } from '@/words/names';
import type { Say } from '@/words/words';
import styles from './MessageBar.module.less';

interface Message {
  text: string;
  failed?: boolean;
  offersUndo?: boolean;
  /** A game to offer to open. */
  gameId?: string;
}

const SENTENCES_SHOWN = 3;

const firstFew = (sentences: string[]): string[] =>
  sentences.length > SENTENCES_SHOWN
    ? [...sentences.slice(0, SENTENCES_SHOWN), `And ${sentences.length - SENTENCES_SHOWN} more.`]
    : sentences;

const OUTCOME_WORDS: Partial<Record<AdoptOutcome, string>> = {
  added: 'added',
  extended: 'brought up to date',
  forked: 'kept beside a different copy',
  unchanged: 'already here',
};

function describeImport({ adoptions, unstarted, refusals, warnings }: ImportReport): Message {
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
  const text = [
    ...counts,
    ...unlisted,
    ...refused,
    ...firstFew(refusals.map(inEnglish)),
    ...firstFew(warnings.map(inEnglish)),
  ].join(' ');
  return {
    text: text || 'The file holds no games.',
    failed: refusals.length > 0,
    gameId: ids.length === 1 ? ids[0] : undefined,
  };
}

function describeNotice(say: Say, notice: LibraryNotice, lastDeleted?: NamedGame): Message {
  const deletion = lastDeleted ? `Deleted “${isolated(gameName(say, lastDeleted))}”.` : '';
  switch (notice.kind) {
    case 'deleted':
      return { text: deletion, offersUndo: true };
    case 'restored':
      return { text: `Restored “${isolated(gameName(say, notice.game))}”. ${deletion}`, offersUndo: true };
    case 'notRestored':
      return { text: inEnglish(notice.cause), failed: true, offersUndo: true };
    case 'importing':
      return {
        text: `Importing ${notice.files.length > 1 ? counted(notice.files.length, 'file') : isolated(notice.files[0])}…`,
      };
    case 'imported':
      return describeImport(notice.report);
    case 'notImported':
      return { text: `${isolated(notice.file)}: ${inEnglish(notice.cause)}`, failed: true };
    case 'partlyExported':
      return { text: `${inEnglish(notice.cause)} Only the unsaved games can be exported.`, failed: true };
    case 'othersLeftOut':
      return { text: `Export all leaves out ${counted(notice.count, 'game')} from another profile.` };
    case 'failed':
      return { text: inEnglish(notice.cause), failed: true };
  }
}

/** The button that deleted a game has gone with it, so focus goes to the way back. */
const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

/** What the last action did. It stays in view wherever the list is scrolled to, until it is dismissed. */
export function MessageBar(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const notice = useAppSelector(selectLibraryNotice);
  const lastDeleted = useAppSelector(selectLastDeleted);
  const [restoreGame] = libraryApi.useRestoreGameMutation();
  const message = notice && describeNotice(say, notice, lastDeleted);
  return (
    <div className={message ? styles.bar : styles.silent} data-tone={message?.failed ? 'danger' : 'info'}>
      <p role="status">{!message?.failed && message?.text}</p>
      {message?.failed && <p role="alert">{message.text}</p>}
      {message?.gameId && <ButtonLink href={hrefOf(paths.game(message.gameId))}>Open</ButtonLink>}
      {message?.offersUndo && lastDeleted && (
        <Button key={message.text} ref={takeFocus} variant="primary" onClick={() => restoreGame(lastDeleted)}>
          Undo
        </Button>
      )}
      {message && (
        <IconButton
          icon="close"
          label="Dismiss"
          variant="quiet"
          onClick={() => dispatch(noticeDismissed())}
        />
      )}
    </div>
  );
}
