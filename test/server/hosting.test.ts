import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '@/server/database/openDatabase';
import { loadEnvironment } from '@/server/settings';
import { serverFor } from './support/server';

const server = serverFor();

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'hindsight-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('SIGTERM to npm stops the server, though the shell between them passes nothing on', async () => {
  const settings = JSON.stringify({ DATABASE_URL: `file:${folder}/hindsight.db` });
  const main = join(__dirname, 'support/serverMain.ts');
  // With a command after it, every shell stays in between, as dash always does.
  const start = `node --import '${require.resolve('tsx')}' '${main}' '${settings}'; true`;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
  // From another folder, tsx would not find the alias `@/`.
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(__dirname, '../../tsconfig.json') };
  const npm = spawn('npm', ['start', '--silent'], { cwd: folder, env });
  const address = String(await once(npm.stdout, 'data')).trim();
  expect((await fetch(`${address}api/health`)).status).toBe(200);

  npm.kill('SIGTERM');
  // The log ends when the last process that holds it has gone.
  expect(Buffer.concat(await npm.stderr.toArray()).toString()).toContain('"msg":"stopping"');
  await expect(fetch(address)).rejects.toThrow();
}, 60_000);

test('PGSSLMODE in .env is obeyed: a database with no TLS is refused', async () => {
  const withoutTls = createServer((socket) => socket.once('data', () => socket.end('N')));
  await once(withoutTls.listen(0, '127.0.0.1'), 'listening');
  const url = `postgres://me@127.0.0.1:${withoutTls.address().port}/games`;
  writeFileSync(join(folder, '.env'), 'PGSSLMODE=verify-full\n');
  const home = process.cwd();
  try {
    process.chdir(folder);
    loadEnvironment();
    await expect(openDatabase(url)).rejects.toThrow('does not support SSL');
  } finally {
    process.chdir(home);
    delete process.env.PGSSLMODE;
    withoutTls.close();
  }
});

test('an idle connection is kept for longer than the 90 seconds of Heroku’s router', async () => {
  const { headers } = await server.api.get('/health');
  expect(Number(/timeout=(\d+)/.exec(headers['keep-alive'])[1])).toBeGreaterThan(90);
});
