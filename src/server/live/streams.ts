import websocket from '@fastify/websocket';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { IncomingMessage, type ServerResponse } from 'node:http';
import { Refusal } from '@/server/refusal';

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

/** The seat of everyone who only watches a room, or one of its duels. */
export const ONLOOKER = -1;
export const MAX_ONLOOKERS = 250;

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
export interface Outlet {
  /** With no text, a sign of life. */
  send(json?: string): void;
  end(): void;
  onClose(listener: () => void): void;
}

export function eventStream(response: ServerResponse, event: string): Outlet {
  response.writeHead(200, STREAM_HEADERS);
  return {
    send(json) {
      if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
      else if (!response.writableEnded) response.write(json ? `event: ${event}\ndata: ${json}\n\n` : ':\n\n');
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

export interface Reader {
  outlet: Outlet;
  seat: number;
  secretHash: string;
}

/** This process's open event streams and sockets, by the key of what they follow. */
export class Streams {
  private readonly readers = new Map<string, Set<Reader>>();
  private count = 0;
  private closed = false;
  private readonly heartbeat = setInterval(
    () => this.each(({ outlet }) => outlet.send()),
    HEARTBEAT_MS,
  ).unref();

  constructor(private readonly limit: number) {}

  keys(): string[] {
    return [...this.readers.keys()];
  }

  has(key: string): boolean {
    return this.readers.has(key);
  }

  readersOf(key: string): Reader[] {
    return [...(this.readers.get(key) ?? [])];
  }

  /** The players' seats that have a stream open. */
  seatsOf(key: string): Set<number> {
    return new Set(this.readersOf(key).flatMap(({ seat }) => (seat === ONLOOKER ? [] : [seat])));
  }

  checkRoom(key: string, seat: number): void {
    if (this.closed) throw new Refusal({ code: 'server-stopping' });
    const [why, max] =
      seat === ONLOOKER ? (['watchers', MAX_ONLOOKERS] as const) : (['seat', MAX_STREAMS_PER_SEAT] as const);
    if (this.readersOf(key).filter((reader) => reader.seat === seat).length >= max) {
      throw new Refusal({ code: 'too-many-streams', why, max });
    }
    if (this.count >= this.limit) {
      throw new Refusal({ code: 'too-many-streams', why: 'server', max: this.limit });
    }
  }

  open(key: string, reader: Reader): void {
    const readers = this.readers.get(key) ?? new Set();
    this.readers.set(key, readers.add(reader));
    this.count++;
    reader.outlet.onClose(() => {
      this.count--;
      readers.delete(reader);
      if (readers.size === 0) this.readers.delete(key);
    });
  }

  /** A stream that has missed news must not look healthy. Its reader is told the cause on reconnecting. */
  cutOff(key: string): void {
    this.readersOf(key).forEach(({ outlet }) => outlet.end());
  }

  close(): void {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.each(({ outlet }) => outlet.end());
  }

  private each(visit: (reader: Reader) => void): void {
    this.readers.forEach((readers) => readers.forEach(visit));
  }
}
