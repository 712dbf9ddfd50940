import websocket from '@fastify/websocket';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { IncomingMessage, type ServerResponse } from 'node:http';
import type { Seat } from '@/rules/battleship/types';
import { Refusal } from '@/server/refusal';
import { matchKey, matchView, type Match, type MatchJournal, type Surroundings } from './match';

/**
 * Once a server takes WebSockets, Node treats every request with an `Upgrade` header as one, and drops its body.
 * Java's client and `curl --http2` offer `h2c` on ordinary requests, which this class keeps ordinary.
 */
export class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** A socket only carries news to the page, so whatever is sent to the server must be tiny. */
export async function acceptSockets(server: FastifyInstance): Promise<void> {
  await server.register(websocket, {
    options: { maxPayload: 125 },
    errorHandler: (_, socket) => socket.terminate(),
  });
}

export const MAX_STREAMS_PER_SEAT = 16;

/** Often enough for a page to find a dead connection well within the shortest clock. */
const HEARTBEAT_MS = 5_000;

/** A reader this far behind is cut off. It catches up when it comes back. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
  connection: 'close',
};

/** A way to reach one reader. */
interface Outlet {
  /** With no text, a sign of life. */
  send(json?: string): void;
  end(): void;
  onClose(listener: () => void): void;
}

export function eventStream(response: ServerResponse): Outlet {
  response.writeHead(200, STREAM_HEADERS);
  return {
    send(json) {
      if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
      else if (!response.writableEnded) response.write(json ? `event: match\ndata: ${json}\n\n` : ':\n\n');
    },
    end: () => response.end(),
    onClose: (listener) => (response.destroyed ? listener() : response.on('close', listener)),
  };
}

const PING_MS = 4_000;

/** Counted, and not timed, so that a stall of the server's own closes nothing. */
const MAX_UNANSWERED_PINGS = 2;

/** A phone that has lost its signal closes nothing, so a socket that stops answering is closed from here. */
export function webSocket(socket: WebSocket): Outlet {
  let unanswered = 0;
  const pinging = setInterval(
    () => (unanswered++ < MAX_UNANSWERED_PINGS ? socket.ping() : socket.terminate()),
    PING_MS,
  ).unref();
  socket.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(pinging));
  return {
    send: (json = '') => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(json)),
    // A polite close would wait for a sleeping phone, and so hold up a server that is stopping.
    end: () => socket.terminate(),
    onClose: (listener) => socket.on('close', listener),
  };
}

interface Watcher {
  outlet: Outlet;
  seat: Seat;
  /** What it has been sent so far. */
  revision: number;
  shots: number;
  /** What it was last told that can change without a revision. */
  standing?: string;
}

const standingOf = (around: Surroundings, key: string): string =>
  JSON.stringify([around.present(key), around.outages.length, around.outages.at(-1)]);

function tell(watcher: Watcher, around: Surroundings, match: Match, revision: number): void {
  const standing = standingOf(around, matchKey(match.id).key);
  if (revision < watcher.revision || (revision === watcher.revision && standing === watcher.standing)) return;
  const view = matchView(around, match, revision, watcher.seat, watcher.shots);
  watcher.outlet.send(JSON.stringify(view));
  Object.assign(watcher, { revision, standing, shots: watcher.shots + view.shots.length });
}

/** This process's open event streams and sockets. News is only a nudge: what is sent is read from the journal. */
export class Streams {
  private readonly watchers = new Map<string, Set<Watcher>>();
  private count = 0;
  private closed = false;
  private readonly heartbeat = setInterval(
    () => this.each(({ outlet }) => outlet.send()),
    HEARTBEAT_MS,
  ).unref();

  constructor(
    private readonly journal: MatchJournal,
    private readonly around: Surroundings,
    private readonly limit: number,
  ) {}

  holds(key: string, seat: Seat): boolean {
    return [...(this.watchers.get(key) ?? [])].some((watcher) => watcher.seat === seat);
  }

  keys(): string[] {
    return [...this.watchers.keys()];
  }

  checkRoom(key: string, seat: Seat): void {
    if (this.closed) throw new Refusal({ code: 'server-stopping' });
    const own = [...(this.watchers.get(key) ?? [])].filter((watcher) => watcher.seat === seat);
    if (own.length >= MAX_STREAMS_PER_SEAT) {
      throw new Refusal({ code: 'too-many-streams', why: 'seat', max: MAX_STREAMS_PER_SEAT });
    }
    if (this.count >= this.limit) {
      throw new Refusal({ code: 'too-many-streams', why: 'server', max: this.limit });
    }
  }

  open(key: string, seat: Seat, outlet: Outlet): void {
    const watcher = { outlet, seat, revision: -1, shots: 0 };
    const watchers = this.watchers.get(key) ?? new Set();
    this.watchers.set(key, watchers.add(watcher));
    this.count++;
    outlet.onClose(() => {
      this.count--;
      watchers.delete(watcher);
      if (watchers.size === 0) this.watchers.delete(key);
    });
    void this.refresh(key);
  }

  /** Brings one match's streams up to date, or with `null`, all of them. */
  async refresh(changed: string | null): Promise<void> {
    for (const key of changed === null ? this.keys() : [changed]) {
      const watchers = this.watchers.get(key);
      if (!watchers) continue;
      try {
        await this.journal.read({ key }, (match, revision) =>
          watchers.forEach((each) => tell(each, this.around, match, revision)),
        );
      } catch {
        // A stream that has missed news must not look healthy. Its reader is told the cause on reconnecting.
        watchers.forEach(({ outlet }) => outlet.end());
      }
    }
  }

  /** Tells those who have not heard that a player has come or gone, or that a clock stood still. */
  async refreshStale(): Promise<void> {
    for (const [key, watchers] of [...this.watchers]) {
      const standing = standingOf(this.around, key);
      if ([...watchers].some((watcher) => watcher.standing !== standing)) await this.refresh(key);
    }
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.each(({ outlet }) => outlet.end());
  }

  private each(visit: (watcher: Watcher) => void): void {
    this.watchers.forEach((watchers) => watchers.forEach(visit));
  }
}
