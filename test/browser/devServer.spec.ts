import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sqliteDatabase } from '../server/support/database';
import { startProcess } from '../server/support/processes';
import { cell, tile } from './support/page';

function addressPrintedBy(child) {
  let printed = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const address = /http:\/\/127\S+\//.exec((printed += text));
      if (address) resolve(address[0]);
    });
    child.on('exit', () => reject(new Error(printed)));
  });
}

test.use({ serviceWorkers: 'allow' });

test('npm run dev serves a page that plays, even where the built app was cached', async ({ page }) => {
  test.slow();
  const database = sqliteDatabase();
  const built = await startProcess(['dist/cli/hindsight.js', '--port', '0'], {
    env: { ...process.env, DATABASE_URL: database.url, LOG_LEVEL: 'warn' },
  });
  try {
    await page.goto(built.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('about:blank');
  } finally {
    await built.stop().then(database.drop);
  }

  // In a group of its own, since npm does not pass every signal on.
  const dev = spawn('npm', ['run', 'dev', '--', '--no-color', '--port', new URL(built.address).port], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(dev, 'exit');
  try {
    await page.goto(await addressPrintedBy(dev));
    await page.locator('script[src="main.js"]').waitFor({ state: 'attached' });
    await tile(page, 'Solo').click();
    await cell(page, 'A1').click();
    await expect(page.getByRole('status')).toContainText('at A1');
  } finally {
    if (dev.exitCode === null) process.kill(-dev.pid, 'SIGKILL');
    await exited;
  }
});
