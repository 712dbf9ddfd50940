import type { ServerResponse } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import type { Seat } from '../../rules/battleship/types';
import { Refusal } from '../refusal';
import { matchView, type Match, type MatchJournal } from './match';

export const MAX_STREAMS_PER_SEAT = 16;

/** Under the 55 idle seconds after which some proxies cut a connection. */
const HEARTBEAT_MS = 20_000;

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

export const webSocket = (socket: WebSocket): Outlet => ({
  send: (json = '') => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(json)),
  // A polite close would wait for a sleeping phone, and so hold up a server that is stopping.
  end: () => socket.terminate(),
  onClose: (listener) => socket.on('close', listener),
});

interface Watcher {
  outlet: Outlet;
  seat: Seat;
  /** What it has been sent so far. */
  revision: number;
  shots: number;
}

function tell(watcher: Watcher, match: Match, revision: number): void {
  if (revision <= watcher.revision) return;
  const view = matchView(match, revision, watcher.seat, watcher.shots);
  watcher.outlet.send(JSON.stringify(view));
  watcher.revision = revision;
  watcher.shots += view.shots.length;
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
    private readonly limit: number,
  ) {}

  checkRoom(key: string, seat: Seat): void {
    if (this.closed) throw new Refusal('server-stopping', 'The server is stopping. Try again shortly.');
    const own = [...(this.watchers.get(key) ?? [])].filter((watcher) => watcher.seat === seat);
    if (own.length >= MAX_STREAMS_PER_SEAT) {
      throw new Refusal(
        'too-many-streams',
        `A seat can have ${MAX_STREAMS_PER_SEAT} streams open. Close a tab.`,
      );
    }
    if (this.count >= this.limit) {
      throw new Refusal(
        'too-many-streams',
        `The server has its most streams open, ${this.limit}. Try again later.`,
      );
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
    for (const key of changed === null ? [...this.watchers.keys()] : [changed]) {
      const watchers = this.watchers.get(key);
      if (!watchers) continue;
      try {
        await this.journal.read({ key }, (match, revision) =>
          watchers.forEach((each) => tell(each, match, revision)),
        );
      } catch {
        // A stream that has missed news must not look healthy. Its reader is told the cause on reconnecting.
        watchers.forEach(({ outlet }) => outlet.end());
      }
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
