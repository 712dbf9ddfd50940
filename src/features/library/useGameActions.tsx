import { useRef, useState, type ReactNode } from 'react';
import type { Result } from '../../lib/result';
import { isolated } from '../../lib/words';
import type { ListedGame } from '../../services/library/types';
import { withLibrary } from '../../store/api/library';
import { useAppDispatch } from '../../store/hooks';
import { exportGame } from '../shared/saving/exportGame';
import { SecretsDialog } from '../shared/saving/SecretsDialog';
import type { GameAction } from './GameRow';
import type { Message } from './MessageBar';
import { RenameDialog } from './RenameDialog';

interface Deletion {
  name: string;
  restore: () => Promise<Result<unknown>>;
}

interface GameActions {
  act: (action: GameAction, game: ListedGame) => void;
  /** To render: whichever dialog an action has opened. */
  dialog: ReactNode;
}

export function useGameActions(tell: (message: Message) => void): GameActions {
  const dispatch = useAppDispatch();
  const [dialog, setDialog] = useState<ReactNode>(null);
  /** Undo goes back through every deletion made on this visit to the screen. */
  const deletions = useRef<Deletion[]>([]);
  const close = (): void => setDialog(null);

  function offerUndo(news = ''): void {
    const last = deletions.current.at(-1);
    tell(last ? { text: `${news}Deleted “${isolated(last.name)}”.`, undo } : { text: news });
  }

  async function undo(): Promise<void> {
    const last = deletions.current.pop();
    if (!last) return;
    const restored = await last.restore();
    if (restored.ok) return offerUndo(`Restored “${isolated(last.name)}”. `);
    deletions.current.push(last);
    tell({ text: restored.error.message, failed: true, undo });
  }

  async function remove({ id, name }: ListedGame): Promise<void> {
    const removed = await dispatch(withLibrary((library) => library.remove(id)));
    if (!removed.ok) return tell({ text: removed.error.message, failed: true });
    deletions.current.push({ name, restore: removed.value });
    offerUndo();
  }

  async function save({ id }: ListedGame): Promise<void> {
    const stored = await dispatch(withLibrary((library) => library.load(id)));
    if (stored.ok) exportGame(stored.value.record);
    else tell({ text: stored.error.message, failed: true });
  }

  function act(action: GameAction, game: ListedGame): void {
    if (action === 'Delete') void remove(game);
    else if (action === 'Rename') setDialog(<RenameDialog game={game} onClose={close} />);
    else if (game.status !== 'playing') void save(game);
    else setDialog(<SecretsDialog subject="This game is" onExport={() => save(game)} onClose={close} />);
  }

  return { act, dialog };
}
