import type {
  GameChange,
  GamePage,
  MoveReply,
  MoveRequest,
  ServerGame,
  ServerSummary,
  UploadReply,
} from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import type { CheckedRecord, GameRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import type { Call } from './http';

/** The signed-in player's games on the server. */
export interface GamesApi {
  listAll(): Promise<Result<ServerSummary[]>>;
  /** Checked as any file would be. */
  download(id: string): Promise<Result<CheckedRecord>>;
  upload(record: GameRecord): Promise<Result<UploadReply>>;
  move(id: string, move: MoveRequest): Promise<Result<MoveReply>>;
  change(id: string, change: GameChange): Promise<Result<ServerGame>>;
  remove(id: string): Promise<Result<unknown>>;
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
    return game.ok ? checkRecord(game.value.record) : game;
  },
  upload: (record) => call('PUT', pathOf(record.id), record),
  move: (id, move) => call('POST', `${pathOf(id)}/moves`, move),
  change: (id, change) => call('PATCH', pathOf(id), change),
  remove: (id) => call('DELETE', pathOf(id)),
});
