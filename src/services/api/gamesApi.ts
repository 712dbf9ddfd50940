import type {
  GameChange,
  GamePage,
  MoveReply,
  MoveRequest,
  ServerGame,
  ServerSummary,
  UploadQuery,
  UploadReply,
} from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import type { CheckedRecord, GameRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import type { Call } from './http';

export interface ServerCopy {
  summary: ServerSummary;
  checked: CheckedRecord;
}

/** The signed-in player's games on the server. */
export interface GamesApi {
  listAll(): Promise<Result<ServerSummary[]>>;
  /** Checked as any file would be. */
  download(id: string): Promise<Result<ServerCopy>>;
  upload(record: GameRecord, query: Required<UploadQuery>): Promise<Result<UploadReply>>;
  move(id: string, move: MoveRequest): Promise<Result<MoveReply>>;
  change(id: string, change: GameChange): Promise<Result<ServerGame>>;
  /** Given a revision, fails with `stale-move` if the game has changed since. */
  remove(id: string, revision?: number): Promise<Result<unknown>>;
}

const SUMMARIES_AT_ONCE = 500;

const pathOf = (id: string): string => `games/${encodeURIComponent(id)}`;

export const createGamesApi = (call: Call): GamesApi => ({
  async listAll() {
    const games: ServerSummary[] = [];
    for (let from = ''; ;) {
      const page = await call<GamePage>('GET', `games?limit=${SUMMARIES_AT_ONCE}${from}`);
      if (!page.ok) return page;
      games.push(...page.value.games);
      if (!page.value.next) return ok(games);
      from = `&cursor=${page.value.next}`;
    }
  },
  async download(id) {
    const game = await call<ServerGame>('GET', pathOf(id));
    if (!game.ok) return game;
    const { record, board, elapsed, ...summary } = game.value;
    const checked = checkRecord(record);
    return checked.ok ? ok({ summary, checked: checked.value }) : checked;
  },
  upload: (record, query) => call('PUT', `${pathOf(record.id)}?${new URLSearchParams(query)}`, record),
  move: (id, move) => call('POST', `${pathOf(id)}/moves`, move),
  change: (id, change) => call('PATCH', pathOf(id), change),
  remove: (id, revision) => call('DELETE', pathOf(id) + (revision ? `?revision=${revision}` : '')),
});
