import { boardKey, type MineBoard } from '@/formats/record/compareRecords';
import { newRecord } from '@/formats/record/record';
import { summarise } from '@/formats/record/summarise';
import { ok, type Result } from '@/lib/result';
import { loadGame } from './appendGame';
import type { Library, ListedGame } from './types';

// What only Minesweeper's screens ask of the library.

/** The player's own games, and the replays that were shared with them. */
async function listWithShared(library: Library): Promise<Result<ListedGame[]>> {
  const listed = await library.listAll();
  return listed.ok ? ok(listed.value.filter(({ anothers }) => !anothers)) : listed;
}

/**
 * Whether a game with these mines has begun here: played, synced or imported. One from a file is remembered
 * even after it is deleted. Storage that cannot be read has seen nothing.
 */
export async function hasSeenBoard(library: Library, board: MineBoard): Promise<boolean> {
  const first = await library.firstAttempt(
    newRecord({
      kind: 'minesweeper',
      id: '',
      createdAt: 0,
      dealer: 'fixed',
      startedAt: null,
      moves: [],
      ...board,
    }),
  );
  if (first.ok && first.value) return true;

  const listed = await listWithShared(library);
  const alike = (listed.ok ? listed.value : []).filter(
    ({ rules }) => rules.kind === 'minesweeper' && rules.mines === board.rules.mines,
  );
  const heads = await library.edit(async (transaction) =>
    ok(await Promise.all(alike.map(({ id }) => transaction.objectStore('heads').get(id)))),
  );
  const key = boardKey(board);
  return (heads.ok ? heads.value : []).some((head) => {
    // A stored game may be damaged.
    const { rules, layout }: Partial<MineBoard> = head?.fields ?? {};
    return rules && Array.isArray(layout) && boardKey({ rules, layout }) === key;
  });
}

/** Older summaries lack the figures of a win or a restart. */
const isOutdated = ({ rules, cleared, threeBV, abandoned, hasOpened }: ListedGame): boolean =>
  rules.kind === 'minesweeper' &&
  ((cleared && threeBV === undefined) || (abandoned === true && hasOpened === undefined));

/** The games that statistics count, with all their figures. A summary that lacks any of it is made again, once. */
export async function listWithFigures(library: Library): Promise<Result<ListedGame[]>> {
  const listed = await listWithShared(library);
  const lacking = (listed.ok ? listed.value : []).filter(isOutdated);
  if (lacking.length === 0) return listed;
  await library.edit(async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    for (const { id } of lacking) {
      const checked = await loadGame(transaction, id);
      if (checked.ok) await summaries.put({ ...(await summaries.get(id)), ...summarise(checked.value) });
    }
    return ok(null);
  });
  return listWithShared(library);
}
