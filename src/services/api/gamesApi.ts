import { MAX_BATCH_BYTES, MAX_BATCH_GAMES, problemIn, type BatchReply } from '@/formats/api/client';
import type {
  GameChange,
  GamePage,
  MoveReply,
  MoveRequest,
  ServerGame,
  ServerSummary,
  UploadQuery,
  UploadReply,
} from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { fail, ok, type Result } from '@/lib/result';
import type { Call } from './http';
import { isTemporary } from './retry';

export interface ServerCopy {
  summary: ServerSummary;
  checked: CheckedRecord;
}

export type Upload = Required<UploadQuery> & { record: GameRecord };

/** Fails with `stale-move` if the game is no longer at this revision. */
export type Removal = Pick<ServerSummary, 'id' | 'revision'>;

/** The signed-in player's games on the server. */
export interface GamesApi {
  listAll(): Promise<Result<ServerSummary[]>>;
  /** Checked as any file would be. */
  download(id: string): Promise<Result<ServerCopy>>;
  move(id: string, move: MoveRequest): Promise<Result<MoveReply>>;
  change(id: string, change: GameChange): Promise<Result<ServerGame>>;
  remove(id: string): Promise<Result<unknown>>;
  /** Each of these three makes as few requests as it can, and gives a result for each game, in order. */
  downloadMany(ids: string[]): Promise<Result<ServerCopy>[]>;
  uploadMany(uploads: Upload[]): Promise<Result<UploadReply>[]>;
  removeMany(removals: Removal[]): Promise<Result<unknown>[]>;
}

const SUMMARIES_AT_ONCE = 500;

const pathOf = (id: string): string => `games/${encodeURIComponent(id)}`;

function copyOf(game: Result<ServerGame>): Result<ServerCopy> {
  if (!game.ok) return game;
  const { record, board, elapsed, ...summary } = game.value;
  const checked = checkRecord(record);
  return checked.ok ? ok({ summary, checked: checked.value }) : checked;
}

/** The first games, as many as one request can carry. That is none if the first is too long by itself. */
function firstBatch<Game>(games: Game[]): Game[] {
  const encoder = new TextEncoder();
  let bytes = JSON.stringify({ games: [] }).length;
  return games
    .slice(0, MAX_BATCH_GAMES)
    .filter((game) => (bytes += encoder.encode(`${JSON.stringify(game)},`).length) <= MAX_BATCH_BYTES);
}

/** A result for each game that was answered, unless the whole request failed. */
type Answers<T> = Promise<Result<Result<T>[]>>;

async function sendBatch<T>(call: Call, action: 'read' | 'upload' | 'delete', games: object[]): Answers<T> {
  const reply = await call<BatchReply<T>>('POST', `games/batch/${action}`, { games });
  if (!reply.ok) return reply;
  return ok(reply.value.results.map((result) => (result.ok ? result : fail(problemIn(result.error)))));
}

/** `send` answers for the first of the games that it is given, and as many more as it can. */
async function untilAllAnswered<Game, T>(
  games: Game[],
  send: (rest: Game[]) => Answers<T>,
): Promise<Result<T>[]> {
  const results: Result<T>[] = [];
  while (results.length < games.length) {
    const rest = games.slice(results.length);
    const reply = await send(rest);
    results.push(...(reply.ok ? reply.value : rest.map(() => reply)));
  }
  return results;
}

async function sendUploads(call: Call, uploads: Upload[]): Answers<UploadReply> {
  const games = firstBatch(uploads);
  if (games.length > 0) return sendBatch(call, 'upload', games);
  const [{ record, ...query }] = uploads;
  const reply = await call<UploadReply>('PUT', `${pathOf(record.id)}?${new URLSearchParams(query)}`, record);
  return !reply.ok && isTemporary(reply.error) ? reply : ok([reply]);
}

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
  download: async (id) => copyOf(await call('GET', pathOf(id))),
  move: (id, move) => call('POST', `${pathOf(id)}/moves`, move),
  change: (id, change) => call('PATCH', pathOf(id), change),
  remove: (id) => call('DELETE', pathOf(id)),
  async downloadMany(ids) {
    const games = await untilAllAnswered<object, ServerGame>(
      ids.map((id) => ({ id })),
      (rest) => sendBatch(call, 'read', firstBatch(rest)),
    );
    return games.map(copyOf);
  },
  uploadMany: (uploads) => untilAllAnswered(uploads, (rest) => sendUploads(call, rest)),
  removeMany: (removals) => untilAllAnswered(removals, (rest) => sendBatch(call, 'delete', firstBatch(rest))),
});
