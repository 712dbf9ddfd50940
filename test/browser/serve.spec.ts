// The built command as a server. These need the build, but no page.
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProcess } from '../server/support/processes';

const COMMAND = join(process.cwd(), 'dist/cli/hindsight.js');

let folder;
let options;
let server;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  options = { cwd: folder, env: { XDG_DATA_HOME: join(folder, 'data'), LOG_LEVEL: 'silent' } };
});
test.afterEach(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const serve = async () => (server = await startProcess([COMMAND, '--port', '0'], options));

const run = (args, env = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    ...options,
    env: { ...options.env, ...env },
    encoding: 'utf8',
    timeout: 20_000,
  });

test('the first start makes its database, serves the built page, and keeps its port', async () => {
  const { address } = await serve();
  expect(readdirSync(join(folder, 'data/hindsight'))).toContain('hindsight.db');
  const page = await fetch(address);
  const script = await fetch(address + /assets\/[\w.-]+\.js/.exec(await page.text())[0]);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
  await script.text();

  const { port } = new URL(address);
  expect(run(['--port', port])).toMatchObject({
    status: 1,
    stderr: `hindsight: Port ${port} is already in use. Choose another with --port.\n`,
  });
});

test('it reads .env, and reset-profile gives a way back into the running server', async () => {
  writeFileSync(join(folder, '.env'), '\uFEFFDATABASE_URL = "file:games.db"\r\n# Beside this file\r\n');
  const { api } = await serve();
  expect(readdirSync(folder)).toContain('games.db');
  const player = await api.signIn();
  expect((await api.post('/sessions', { email: player.email })).status).toBe(401);

  const code = run(['reset-profile', player.email.toUpperCase()]).stdout.trim().split('\n').at(-1);
  expect((await player.get('/profile')).status).toBe(401);
  expect((await api.post('/sessions', { email: player.email, code })).status).toBe(200);
  expect(run(['reset-profile', 'nobody@example.org'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no profile'),
  });
});

test('a bad setting stops the start in one line, and the environment wins over .env', () => {
  writeFileSync(join(folder, '.env'), 'SIGN_IN=open\n');
  expect(run([], { SIGN_IN: 'password' })).toMatchObject({
    status: 1,
    stderr: 'hindsight: SIGN_IN must be open or device, not "password".\n',
  });
  expect(run([], { DATABASE_URL: 'file:.env' }).stderr).toMatch(
    /^hindsight: Cannot open .*not a database. Check DATABASE_URL.\n$/,
  );
});
