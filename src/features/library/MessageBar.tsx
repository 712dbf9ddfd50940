import type { ReactNode } from 'react';
import { Button, ButtonLink, DismissButton } from '@/components/Button';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import type { Problem } from '@/lib/result';
import type { ImportReport } from '@/services/library/transfer';
import { libraryApi, type NamedGame } from '@/store/api/library';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { noticeDismissed, selectLastDeleted, selectLibraryNotice, type LibraryNotice } from '@/store/library';
import { paths } from '@/store/routes';
import { gameName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { sentences, type Say } from '@/words/words';
import styles from './MessageBar.module.less';

interface Message {
  text: string;
  failed?: boolean;
  offersUndo?: boolean;
  /** A game to offer to open. */
  gameId?: string;
}

const SENTENCES_SHOWN = 3;

function firstFew(say: Say, problems: Problem[]): string[] {
  const shown = problems.slice(0, SENTENCES_SHOWN).map((problem) => describeProblem(say, problem));
  const count = problems.length - SENTENCES_SHOWN;
  return count > 0 ? [...shown, say('games.import.more', { count })] : shown;
}

const OUTCOMES_SHOWN = ['added', 'extended', 'forked', 'unchanged'] as const;

function describeImport(say: Say, { adoptions, unstarted, refusals, warnings }: ImportReport): Message {
  const counts = [
    ...OUTCOMES_SHOWN.map(
      (kind) => [kind, adoptions.filter(({ outcome }) => outcome === kind).length] as const,
    ),
    ['unstarted', unstarted.length] as const,
    ['refused', refusals.length] as const,
  ].flatMap(([kind, count]) => (count > 0 ? say(`games.import.${kind}`, { count }) : []));
  const ids = [...adoptions.map(({ id }) => id), ...unstarted];
  const text = sentences(...counts, ...firstFew(say, refusals), ...firstFew(say, warnings));
  return {
    text: text || say('games.import.empty'),
    failed: refusals.length > 0,
    gameId: ids.length === 1 ? ids[0] : undefined,
  };
}

function describeNotice(say: Say, notice: LibraryNotice, lastDeleted?: NamedGame): Message {
  const deletion = lastDeleted ? say('games.deleted', { name: gameName(say, lastDeleted) }) : '';
  const problem = 'cause' in notice ? describeProblem(say, notice.cause) : '';
  switch (notice.kind) {
    case 'deleted':
      return { text: deletion, offersUndo: true };
    case 'restored':
      return {
        text: sentences(say('games.restored', { name: gameName(say, notice.game) }), deletion),
        offersUndo: true,
      };
    case 'notRestored':
      return { text: problem, failed: true, offersUndo: true };
    case 'importing': {
      const [count, name] = [notice.files.length, notice.files[0]];
      return { text: count > 1 ? say('games.import.files', { count }) : say('games.import.file', { name }) };
    }
    case 'imported':
      return describeImport(say, notice.report);
    case 'notImported':
      return { text: say('place.file', { name: notice.file, problem }), failed: true };
    case 'partlyExported':
      return { text: say('games.partlyExported', { problem }), failed: true };
    case 'othersLeftOut':
      return { text: say('games.othersLeftOut', { count: notice.count }) };
    case 'failed':
      return { text: problem, failed: true };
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
      {message?.gameId && (
        <ButtonLink href={hrefOf(paths.game(message.gameId))}>{say('games.open')}</ButtonLink>
      )}
      {message?.offersUndo && lastDeleted && (
        <Button key={message.text} ref={takeFocus} variant="primary" onClick={() => restoreGame(lastDeleted)}>
          {say('games.undo')}
        </Button>
      )}
      {message && <DismissButton onClick={() => dispatch(noticeDismissed())} />}
    </div>
  );
}
