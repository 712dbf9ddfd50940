import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { button, cell } from './support/page';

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

test('npm run dev serves a page that plays', async ({ page }) => {
  test.slow();
  // In a group of its own, since npm does not pass every signal on.
  const dev = spawn('npm', ['run', 'dev', '--', '--no-color'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(dev, 'exit');
  try {
    await page.goto(await addressPrintedBy(dev));
    await button(page, 'Play').click();
    await cell(page, 'A1').click();
    await expect(page.getByRole('status')).toContainText('at A1');
  } finally {
    if (dev.exitCode === null) process.kill(-dev.pid, 'SIGKILL');
    await exited;
  }
});
