import type { UploadReply } from '@/formats/api/games';
import { sum } from '@/lib/lists';
import type { Result } from '@/lib/result';
import type { GamesApi, Removal, ServerCopy, Upload } from '@/services/api/gamesApi';

/** What the work on one game may ask of the server. It must wait for each answer before it asks again. */
export interface GameRequests {
  download(id: string): Promise<Result<ServerCopy>>;
  upload(upload: Upload): Promise<Result<UploadReply>>;
  remove(removal: Removal): Promise<Result<unknown>>;
}

/** Requests of one kind that wait to be sent together. */
function queueFor<Request, Reply>(sendMany: (requests: Request[]) => Promise<Reply[]>) {
  const waiting: { request: Request; answer(reply: Promise<Reply>): void }[] = [];
  return {
    add: (request: Request) => new Promise<Reply>((answer) => waiting.push({ request, answer })),
    size: () => waiting.length,
    send(): void {
      const sent = waiting.splice(0);
      const replies = sendMany(sent.map(({ request }) => request));
      sent.forEach(({ answer }, index) => answer(replies.then((all) => all[index])));
    },
  };
}

/**
 * Works on several games at once, each as if it were alone. Their requests are held back until every game is either
 * finished or waiting for the server, and then go as one batch. So batches are full, and no timer decides when.
 */
export function runTogether<Game, T>(
  api: GamesApi,
  games: Game[],
  work: (game: Game, requests: GameRequests) => Promise<T>,
): Promise<T[]> {
  const downloads = queueFor(api.downloadMany);
  const removals = queueFor(api.removeMany);
  const uploads = queueFor(api.uploadMany);
  // A removal follows a download, and makes room for an upload.
  const queues = [downloads, removals, uploads];
  let unfinished = games.length;

  function sendIfAllWait(): void {
    if (sum(queues.map((queue) => queue.size())) === unfinished)
      queues.find((queue) => queue.size() > 0)?.send();
  }
  function wait<Reply>(reply: Promise<Reply>): Promise<Reply> {
    sendIfAllWait();
    return reply;
  }
  const requests: GameRequests = {
    download: (id) => wait(downloads.add(id)),
    upload: (upload) => wait(uploads.add(upload)),
    remove: (removal) => wait(removals.add(removal)),
  };

  return Promise.all(
    games.map((game) =>
      work(game, requests).finally(() => {
        unfinished--;
        sendIfAllWait();
      }),
    ),
  );
}
