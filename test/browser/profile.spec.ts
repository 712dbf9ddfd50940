import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from './support/ownServer';
import { button, cell, DESKTOP, expectAccessible, PHONE, slider } from './support/page';

const EMAIL = 'owl@example.org';

async function signIn(page, code?) {
  await page.getByLabel('Email address').fill(' Owl@Example.org');
  await button(page, 'Sign in').click();
  if (code) {
    await page.getByLabel('Device code or recovery code').fill(code);
    await button(page, 'Sign in').click();
  }
  await expect(page.getByText(`Signed in as ${EMAIL}`)).toBeVisible();
}

const visit = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

test('devices join by code, and the last is warned before it signs out', async ({ server, openDevice }) => {
  const phone = await openDevice(`${server.address}#/profile`, PHONE);
  await expect(phone.getByText('A new address makes a profile')).toBeVisible();
  await button(phone, 'Sign in').click();
  await expect(phone.getByRole('alert')).toContainText('looks like name@example.org');
  await expectAccessible(phone);
  await signIn(phone);
  const shown = phone.getByLabel('Recovery code', { exact: true });
  await expect(shown).toBeFocused();
  await phone.keyboard.press('Enter');
  const firstCode = await shown.inputValue();
  await button(phone, 'Replace the recovery code').click();
  await button(phone, 'Replace it').click();
  await expect(shown).not.toHaveValue(firstCode);
  await expect(shown).toBeFocused();
  const recoveryCode = await shown.inputValue();
  await button(phone, 'Add a device').evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await button(phone, 'Add a device').click();
  await expect(phone.getByText(/^\w{4}-\w{4}$/)).toBeInViewport({ ratio: 1 });
  const deviceCode = await phone.getByText(/^\w{4}-\w{4}$/).innerText();
  await expectAccessible(phone);

  const laptop = await openDevice(`${server.address}#/profile`, DESKTOP);
  await signIn(laptop, deviceCode);
  await expect(phone.getByRole('alert')).toContainText('has joined your profile');
  await expect(phone.getByText(deviceCode)).toHaveCount(0);
  await laptop.getByRole('button', { name: /^Remove / }).click();
  await button(laptop, 'Sign it out').click();
  await expect(laptop.getByRole('button', { name: /^Remove / })).toHaveCount(0);
  await phone.reload();
  await expect(button(phone, 'Sign in')).toBeVisible();
  await expect(phone.getByRole('alert')).toContainText(`no longer copied to ${EMAIL}`);
  await visit(phone, '#/games');
  await expect(phone.getByRole('link', { name: 'Sign in again' })).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Stay signed out').click();
  await expect(phone.getByText('This device was signed out')).toBeHidden();

  await button(laptop, 'Sign out').click();
  await expect(laptop.getByRole('dialog')).toContainText('recovery code');
  await button(laptop, 'Sign out anyway').click();
  await signIn(laptop, recoveryCode);

  const printed = execFileSync(process.execPath, ['dist/cli/hindsight.js', 'reset-profile', EMAIL], {
    env: { ...process.env, DATABASE_URL: server.databaseUrl },
  });
  await laptop.reload();
  await signIn(laptop, printed.toString().trim().split('\n').at(-1));

  const downloading = laptop.waitForEvent('download');
  await button(laptop, 'Export everything').click();
  expect(JSON.parse(readFileSync(await (await downloading).path(), 'utf8')).profile.email).toBe(EMAIL);
  await button(laptop, 'Delete the profile').click();
  await expectAccessible(laptop);
  await button(laptop, 'Delete for good').click();
  await signIn(laptop);
});

test.describe('with open sign-in', () => {
  test.use({ serverEnv: { SIGN_IN: 'open' } });

  test('games follow the player, and where devices diverged both are kept', async ({
    server,
    openDevice,
  }) => {
    const player = await server.api.signIn(EMAIL);
    const onServer = async () =>
      (await player.get('/games')).body.games.map(({ moveCount }) => moveCount).sort();
    const phone = await openDevice(`${server.address}#/solo/sample`, PHONE);
    await cell(phone, 'A1').click();
    const route = new URL(phone.url()).hash;
    await visit(phone, '#/profile');
    await expect(phone.getByText('your address is all it takes')).toBeVisible();
    await signIn(phone);
    await expect(phone.getByRole('status')).toHaveText('Up to date. Your profile holds 1 game.');

    const laptop = await openDevice(`${server.address}#/profile`, DESKTOP);
    await signIn(laptop);
    for (const page of [phone, laptop]) {
      await visit(page, route);
      await expect(cell(page, 'A1')).toHaveAttribute('aria-label', /^A1, hit/);
    }
    await phone.context().setOffline(true);
    for (const name of ['J1', 'J2']) await cell(phone, name).click();
    await expect(slider(phone)).toHaveValue('3');
    await cell(laptop, 'B1').click();
    await expect.poll(onServer).toEqual([2]);
    await phone.context().setOffline(false);
    await expect.poll(onServer).toEqual([2, 3]);
    await expect(slider(phone)).toHaveValue('3');

    for (const page of [phone, laptop]) {
      await visit(page, '#/games');
      for (const moves of [2, 3]) await expect(page.getByText(`In progress, ${moves} moves`)).toHaveCount(1);
    }
    expect(await onServer()).toEqual([2, 3]);
  });

  test('games that the server drew are opened, continued, and saved at their end', async ({
    server,
    openDevice,
  }) => {
    const player = await server.api.signIn(EMAIL);
    const start = async (wanted, action, first) => {
      const path = `/games/${(await player.post('/games', wanted)).body.id}`;
      await player.post(`${path}/moves`, { after: 0, action, cells: [first] });
      return async () => (await player.get(path)).body;
    };
    const readSea = await start({ kind: 'battleship' }, 'fire', 'A1');
    const readField = await start({ kind: 'minesweeper', width: 9, height: 9, mines: 50 }, 'open', 'E5');
    const page = await openDevice(`${server.address}#/profile`, DESKTOP);
    await signIn(page);
    await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(2);
    await expectAccessible(page);

    await visit(page, `#/game/${(await readSea()).id}`);
    for (const name of ['B2', 'C3', 'D4']) await cell(page, name).click();
    await expect(slider(page)).toHaveValue('4');
    await page.reload();
    await cell(page, 'E5').click();
    await button(page, 'Options').click();
    await button(page, 'Give up').click();
    await button(page, 'Yes, give up').click();
    await expect(page.getByRole('status')).toContainText('You gave up');
    expect(await readSea()).toMatchObject({ status: 'lost', moveCount: 5 });

    await visit(page, '#/games');
    await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(1);
    await page.getByRole('link', { name: 'Continue' }).click();
    const square = (name) => cell(page, name, 'Minefield');
    await expect(square('E5')).toHaveAttribute('aria-label', /^E5, 0/);
    await square('A9').click({ button: 'right' });
    await expect(square('A9')).toHaveAttribute('aria-label', /^A9, flagged/);
    // Fifty of the other 72 cells are mines, so the top two rows all but surely hold one.
    for (const name of [1, 2].flatMap((row) => [...'ABCDEFGHI'].map((column) => column + row)))
      await square(name).click();
    await expect.poll(async () => (await readField()).status).toBe('lost');
    await expect(square((await readField()).record.layout.find((name) => name !== 'A9'))).toHaveAttribute(
      'aria-label',
      /mine/,
    );

    await visit(page, '#/games');
    await expect(page.getByRole('list', { name: 'Latest games' }).getByRole('listitem')).toHaveCount(2);
  });

  for (const [path, reader] of Object.entries({ 'api/docs': 'Swagger UI', 'api/reference': 'Redoc' })) {
    test(`${reader} shows the API, and asks nothing of another host`, async ({ server, openDevice }) => {
      const page = await openDevice('about:blank', DESKTOP);
      const asked = [];
      page.on('request', (request) => asked.push(request.url()));
      await page.goto(server.address + path);
      await expect(page.getByText('Start a game that the server draws').last()).toBeVisible();
      expect(asked.filter((url) => /^https?:/.test(url) && !url.startsWith(server.address))).toEqual([]);
    });
  }

  test('as plain files, the page offers no server and asks for none', async ({ server, openDevice }) => {
    const page = await openDevice('about:blank', DESKTOP);
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.route(server.address, (route) => route.fulfill({ path: 'dist/page/index.html' }));
    await page.goto(`${server.address}#/games`);
    await expect(page.getByText('No games yet')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Profile' })).toHaveCount(0);
    await visit(page, '#/profile');
    await expect(page.getByRole('alert')).toContainText('run the hindsight command');
    expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
  });
});
