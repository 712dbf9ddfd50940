import { expect } from '@playwright/test';
import { fleetFromRow, invite } from '../server/support/matches';
import { test } from './support/ownServer';
import { button, cell, grid } from './support/page';

/** To Playwright every tab is in front. This gives a tab what a hidden one gets: no frames, and timers a minute late. */
function hide() {
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
  const { setTimeout: promptly, requestAnimationFrame } = window;
  window.setTimeout = (run, wait = 0) => promptly(run, Math.max(wait, 60_000));
  window.requestAnimationFrame = () => 0;
  window.unhide = () => Object.assign(window, { setTimeout: promptly, requestAnimationFrame });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Joins a match, and plays until the enemy is to fire. */
async function waitInMatch(server, page) {
  const { host, path, invitation } = await invite(server.api);
  await host.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  await page.goto(server.homeAddress + new URL(invitation.link).hash);
  await button(page, 'Join the match').click();
  await button(page, 'Start').click();
  await expect(grid(page)).toBeVisible();
  if ((await host.get(path)).body.toMove === 1) await fire(page);
  await expect(page).not.toHaveTitle(/^Your turn/);
  return async () =>
    host.post(`${path}/moves`, { after: (await host.get(path)).body.moveCount, cells: ['A1'] });
}

async function fire(page, name = 'J10') {
  await expect(page).toHaveTitle(/^Your turn/);
  await cell(page, name).click();
  await expect(cell(page, name)).toHaveAttribute('aria-label', /, miss/);
}

test.use({ serverEnv: { SIGN_IN: 'device', SIGN_IN_RATE_LIMIT: '1000' } });

test('eight matches play on in hidden tabs, over plain HTTP', async ({ server, openDevice }) => {
  test.slow();
  const browser = (await openDevice(server.homeAddress)).context();
  const tabs = [];
  while (tabs.length < 8) {
    const page = await browser.newPage();
    tabs.push({ page, enemyFires: await waitInMatch(server, page) });
    await page.evaluate(hide);
  }
  for (const { page, enemyFires } of tabs) {
    await enemyFires();
    await expect(page).toHaveTitle(/^Your turn/);
  }
  for (const { page } of tabs) {
    await page.evaluate(() => void window.unhide());
    await fire(page, 'J9');
    await expect(page).not.toHaveTitle(/^Your turn/);
  }
});

test('behind a proxy that passes no sockets, a match plays by the event stream', async ({
  server,
  openDevice,
}) => {
  const page = await (await openDevice(server.homeAddress)).context().newPage();
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  const streamed = page.waitForRequest(/\/events$/);
  const enemyFires = await waitInMatch(server, page);
  await streamed;
  await enemyFires();
  await fire(page, 'J9');
});
