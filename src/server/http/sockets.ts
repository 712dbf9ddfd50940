import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { IncomingMessage } from 'node:http';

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
