// Makes jsdom's page one that a server has served.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { SERVER_MARK } from '@/formats/api/client';
import { startServerProcess } from '../server/support/processes';

document.head.append(Object.assign(document.createElement('meta'), { name: SERVER_MARK, content: 'api/' }));

const node = runInThisContext('globalThis');

Object.assign(globalThis, {
  TextDecoderStream: node.TextDecoderStream,
  // Node's fetch takes only Node's signals.
  fetch(url, { signal, ...options }) {
    const request = new node.AbortController();
    signal?.addEventListener('abort', () => request.abort());
    return node.fetch(url, { ...options, signal: request.signal });
  },
});

/** The real server, in a process of its own, for the tests of the enclosing block. */
export function serverProcessFor(env = {}) {
  const server = {};
  const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  beforeAll(async () => {
    Object.assign(
      server,
      await startServerProcess({ DATABASE_URL: `file:${join(folder, 'test.db')}`, ...env }),
    );
  }, 120_000);
  afterAll(async () => {
    await server.stop('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  return server;
}
