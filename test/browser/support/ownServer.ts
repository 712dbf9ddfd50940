import { expect, test as base } from '@playwright/test';
import { join } from 'node:path';
import { sqliteDatabase } from '../../server/support/database';
import { startProcess } from '../../server/support/processes';
import { launchOptions } from './chromium';

/** Not a secure context, as an address on a home network is not. Chromium is told that it is this computer. */
const HOME_HOST = 'attic.test';

const COMMAND = join(__dirname, '../../../dist/cli/hindsight.js');

export async function startOwnServer(env) {
  const database = sqliteDatabase();
  const start = (port) =>
    startProcess([COMMAND, '--port', port], {
      env: { ...process.env, DATABASE_URL: database.url, LOG_LEVEL: 'warn', ...env },
    });
  let running = await start('0');
  const { port } = new URL(running.address);
  return {
    api: running.api,
    databaseUrl: database.url,
    address: running.address,
    homeAddress: `http://${HOME_HOST}:${port}/`,
    kill: () => running.stop('SIGKILL'),
    revive: async () => void (running = await start(port)),
    close: () => running.stop().then(database.drop),
  };
}

/** Tests with a server of their own, which they may kill, and as many devices as they like. */
export const test = base.extend({
  launchOptions: [
    { ...launchOptions, args: [`--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`, '--no-proxy-server'] },
    { scope: 'worker' },
  ],
  serverEnv: [{ SIGN_IN: 'device' }, { option: true }],
  server: async ({ serverEnv }, provide) => {
    const server = await startOwnServer(serverEnv);
    await provide(server);
    await server.close();
  },
  // An uncaught error, or anything that the content security policy blocks, fails the test.
  openDevice: async ({ browser }, provide) => {
    const [contexts, errors] = [[], []];
    await provide(async (address, viewport) => {
      const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
