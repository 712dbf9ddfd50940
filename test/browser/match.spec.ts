import { expect } from '@playwright/test';
import { openSqlite } from '@/server/database/sqlite';
import { fleetFromRow, invite } from '../server/support/matches';
import { test } from './support/ownServer';
import {
  button,
  cell,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  grid,
  labelsOf,
  PHONE,
  slider,
} from './support/page';

const bar = (page) => page.getByRole('complementary', { name: 'The match' });
const reconnecting = (page) => page.getByRole('alert').filter({ hasText: 'Reconnecting' });

async function createMatch(host, name) {
  await host.getByLabel('Team name').fill(name);
  await button(host, 'Create the match').click();
  return host.getByLabel('Link', { exact: true }).inputValue();
}

async function cellsIn(page, state) {
  await expect(grid(page, 'Your fleet')).toBeVisible();
  const labels = await labelsOf(page, 'Your fleet');
  return labels
    .filter((label) => label.includes(', ship') === (state === 'ship'))
    .map((label) => label.split(',')[0]);
}

async function fire(page, name) {
  await expect(page).toHaveTitle(/^Your turn/);
  await cell(page, name).click();
  await expect(cell(page, name)).toHaveAttribute('aria-label', /, (miss|hit|sunk)/);
}

/** Joins from a browser a match that the API made, and deploys a random fleet. */
async function joinFromBrowser(server, openDevice) {
  const made = await invite(server.api, { name: 'Owls' });
  await made.host.put(`${made.path}/fleet`, { layout: fleetFromRow(1) });
  const page = await openDevice(made.invitation.link, PHONE);
  await button(page, 'Join the match').click();
  await button(page, 'Start').click();
  await expect(grid(page)).toBeVisible();
  if (made.match.firstSeat === 0) await made.host.post(`${made.path}/moves`, { after: 0, cells: ['A1'] });
  return { ...made, page };
}

test('two browsers play a match over plain HTTP, through reloads and a killed server', async ({
  server,
  openDevice,
}) => {
  test.slow();
  const host = await openDevice(server.homeAddress, DESKTOP);
  expect(
    await host.evaluate(() => [isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]),
  ).toEqual([false, false, false]);
  await host.getByRole('link', { name: 'Play a friend' }).last().click();
  await expect(button(host, 'Create the match')).toBeVisible();
  await expectAccessible(host);
  const link = await createMatch(host, '<b>Owls</b>');
  expect(link).toContain(`${server.homeAddress}#/join/`);
  await expect(host.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await button(host, 'Copy').click();
  await expect(host.getByText('Copied.')).toBeVisible();
  await expectAccessible(host);

  const guest = await openDevice(link, PHONE);
  await guest.reload();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('<b>Owls</b> invites you to Battleship');
  await expectAccessible(guest);
  await guest.getByLabel('Your team name').fill('Foxes');
  await button(guest, 'Join the match').click();
  const [ships, water] = [new Map(), new Map()];
  for (const page of [guest, host]) {
    ships.set(page, await cellsIn(page, 'ship'));
    water.set(page, await cellsIn(page, 'water'));
  }
  await guest.reload();
  expect(await cellsIn(guest, 'ship')).toEqual(ships.get(guest));
  await expect((await openDevice(link, PHONE)).getByRole('alert')).toContainText('has been used');

  await button(guest, 'Start').click();
  await expect(guest.getByRole('status')).toContainText('Waiting for <b>Owls</b>');
  const guestFirst = (await guest.getByRole('status').innerText()).includes('You fire first');
  await button(host, 'Start').click();
  const [winner, loser] = guestFirst ? [guest, host] : [host, guest];
  await expect(grid(guest)).toBeVisible();
  await expectNoScrolling(guest);

  for (const [turn, target] of ships.get(loser).entries()) {
    if (turn > 0) await fire(loser, water.get(winner)[turn]);
    if (turn === 3) await Promise.all([winner.reload(), loser.reload()]);
    if (turn === 6) {
      await expect(winner).toHaveTitle(/^Your turn/);
      await expect(loser).not.toHaveTitle(/^Your turn/);
      await server.kill();
      for (const page of [host, guest]) await expect(reconnecting(page)).toBeVisible();
      await expectAccessible(guest);
      // A shot fired meanwhile waits for the server.
      await cell(winner, target).click();
      await server.revive();
      for (const page of [host, guest]) await expect(reconnecting(page)).toBeHidden();
      continue;
    }
    if (turn === 16) expect((await labelsOf(loser)).join()).not.toContain('ship');
    await expect(button(winner, 'Hint')).toHaveCount(0);
    await fire(winner, target);
  }

  await expect(winner.getByRole('status')).toContainText('You won in');
  await expect(loser.getByRole('status')).toContainText('You lost');
  await expect(cell(loser, ships.get(winner)[0])).toHaveAttribute('aria-label', /, ship/);
  await expectAccessible(guest);
  for (const page of [host, guest]) {
    await expect(slider(page)).toHaveValue('33');
    await slider(page).fill('1');
    await expect(cell(page, ships.get(loser)[1])).not.toHaveAttribute('aria-label', /hit|sunk/);
    await slider(page).fill('33');
    await button(page, 'Review').click();
    await expect(page.getByRole('button', { name: /^Shot [A-J]\d+$/ })).toBeVisible();
    await page.goBack();
  }

  await button(loser, 'Rematch').click();
  await expect(bar(winner)).toContainText(`${guestFirst ? '<b>Owls</b>' : 'Foxes'} wants a rematch`);
  await expectAccessible(winner);
  await button(winner, 'Accept the rematch').click();
  for (const page of [host, guest]) await button(page, 'Start').click();
  await expect(loser).toHaveTitle(/^Your turn/);
  await button(winner, 'Options').click();
  await button(winner, 'Give up').click();
  await button(winner, 'Yes, give up').click();
  await expect(loser.getByRole('status')).toContainText(/You won!.*gave up/);

  await guest.goto(`${server.homeAddress}#/games`);
  await expect(guest.getByRole('heading', { name: '<b>Owls</b> vs Foxes' })).toBeVisible();
});

test('a dropped connection catches up, and the match is found again from the list', async ({
  server,
  openDevice,
}) => {
  const { page, host, path } = await joinFromBrowser(server, openDevice);
  await fire(page, 'A1');
  await page.context().setOffline(true);
  await expect(reconnecting(page)).toBeVisible();
  await host.post(`${path}/moves`, { after: (await host.get(path)).body.moveCount, cells: ['J10'] });
  await page.context().setOffline(false);
  await expect(page).toHaveTitle(/^Your turn/);

  await page.goto(`${server.address}#/games`);
  await expect(page.getByRole('listitem').filter({ hasText: 'Against Owls' })).toContainText('Your turn');
  await page.getByRole('link', { name: 'Open' }).click();
  await fire(page, 'B1');
});

test('the win is claimed after seven idle days', async ({ server, openDevice }) => {
  const { page } = await joinFromBrowser(server, openDevice);
  await fire(page, 'A1');
  await expect(button(page, 'Take the win')).toHaveCount(0);

  await server.kill();
  const { sql, close } = openSqlite(server.databaseUrl);
  const last = await sql.selectFrom('moves').selectAll().orderBy('number', 'desc').executeTakeFirst();
  const body = JSON.stringify({ ...JSON.parse(last.body), time: Date.now() - 7 * 24 * 60 * 60 * 1000 });
  await sql.updateTable('moves').set({ body }).where('number', '=', last.number).execute();
  await close();
  await server.revive();

  await expect(button(page, 'Take the win')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Take the win').click();
  await expect(page.getByRole('status')).toContainText('You won!');
});

test.describe('on loopback', () => {
  test.use({ serverEnv: {} });

  test('the invitation says which setting lets a friend in, takes any rules, and can be called off', async ({
    server,
    openDevice,
  }) => {
    const host = await openDevice(`${server.address}#/match`, PHONE);
    await host.getByRole('link', { name: 'Edit or open a file' }).click();
    await host.getByLabel('Width').fill('12');
    await button(host, 'Use for the match').click();
    const link = await createMatch(host, 'Owls');
    await expect(host.getByText('HOST=0.0.0.0')).toBeVisible();
    await expect(button(host, 'Place your fleet')).toBeInViewport({ ratio: 1 });

    const guest = await openDevice(link, PHONE);
    await expect(guest.getByText('12×10 with 5 ships')).toBeVisible();
    await button(host, 'Call it off').click();
    await button(host, 'Yes, call it off').click();
    await expect(button(host, 'Create the match')).toBeVisible();
    await button(guest, 'Join the match').click();
    await expect(guest.getByRole('alert')).toHaveText('This match was called off.');

    await guest.goto(link.slice(0, -5));
    await expect(guest.getByRole('alert')).toContainText('may be cut off');
    await guest.goto(link.replace(/join(\/[^/]+).*/, 'match$1'));
    await expect(guest.getByRole('alert')).toContainText('does not know you as a player');
  });
});

test('a nameless guest is Red Team, cannot send the fleet, and finds a match that ended unseen in Games', async ({
  server,
  openDevice,
}) => {
  const { host, path, invitation, match } = await invite(server.api, { name: 'Owls' });
  await host.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  const page = await openDevice(invitation.link, PHONE);
  for (const typed of ['F', '']) await page.getByLabel('Your team name').fill(typed);
  await button(page, 'Join the match').click();
  await expect(button(page, 'Start')).toBeVisible();
  expect((await host.get(path)).body.players[1].name).toBe('Red Team');
  await page.setViewportSize(DESKTOP);
  await expect(button(page, 'Export fleet')).toBeVisible();
  await expect(button(page, 'Challenge a friend')).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(grid(page)).toBeVisible();
  if (match.firstSeat === 0) await host.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  await fire(page, 'A1');

  await page.goto('about:blank');
  await host.post(`${path}/resign`);
  await page.goto(`${server.address}#/games`);
  await expect(page.getByRole('list', { name: 'Latest games' }).getByRole('listitem')).toHaveCount(1);
});

test('either team can be renamed during a match', async ({ server, openDevice }) => {
  const { page, host, path } = await joinFromBrowser(server, openDevice);
  await button(page, 'Options').click();
  await page.getByLabel('Team name').fill('Hens');
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await host.get(path)).body.players[1].name).toBe('Hens');

  await host.put(`${path}/name`, { name: 'Night Owls' });
  await expect(page.locator('b', { hasText: 'Night Owls' })).toBeVisible();

  await host.put(`${path}/name`, { name: 'The Extraordinarily Long Owls' });
  await fire(page, 'J10');
  await expect(page.getByRole('status')).toContainText('Their turn: The Extraordinarily Long Owls');
});

test('a timed match shows who is there and whose time runs, on the smallest phone too', async ({
  server,
  openDevice,
}) => {
  const host = await openDevice(`${server.homeAddress}#/match`, DESKTOP);
  await host.getByLabel('2 min', { exact: true }).check();
  await createMatch(host, 'Owls');
  const code = await host.getByRole('group', { name: 'Invitation code' }).textContent();
  await expectAccessible(host);

  const guest = await openDevice(`${server.homeAddress}#/match`, PHONE);
  await guest.getByLabel('Invitation code').fill(code);
  await button(guest, 'Find the match').click();
  await button(guest, 'Join the match').click();
  for (const page of [guest, host]) await button(page, 'Start').click();
  await expect(grid(guest)).toBeVisible();
  await expect(bar(guest)).toContainText('Owls is here');
  await expect(guest.getByRole('timer')).toHaveText(/^(Your|Their) time [012]:\d\d$/);
  await expectNoScrolling(guest);
  await expectAccessible(guest);

  await button(host, 'React').click();
  await button(host, /Hello!/).click();
  await expect(bar(guest)).toContainText('Owls: Hello!');
  await host.close();
  await expect(bar(guest)).toContainText('Owls is away');

  const session = await guest.context().newCDPSession(guest);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(bar(guest).getByText('is away')).toBeInViewport({ ratio: 1 });
  await button(guest, 'React').click();
  expect(await guest.getByRole('dialog').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await guest.keyboard.press('Escape');
  await guest.goto(`${server.homeAddress}#/match`);
  expect((await guest.getByLabel('Invitation code').boundingBox()).width).toBeGreaterThan(240);
});
