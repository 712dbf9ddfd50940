import { expect } from '@playwright/test';
import { invite } from '../server/support/matches';
import { test } from './support/ownServer';
import { button, cell, DESKTOP, expectAccessible, grid, PHONE } from './support/page';

test.use({ serverEnv: { SIGN_IN: 'open' } });

const visit = (page, route) => page.evaluate((hash) => (location.hash = hash), route);

async function signIn(page, email) {
  await page.getByLabel('Email address').fill(email);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('status')).toContainText('Up to date');
}

const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

async function playAndSync(page) {
  await visit(page, '#/solo/sample');
  await cell(page, 'A1').click();
  await visit(page, '#/profile');
  await expect(page.getByRole('status')).toContainText('holds 1 game');
}

test('Back does not show a game that signing out removed', async ({ server, openDevice }) => {
  const page = await openDevice(`${server.address}#/profile`, DESKTOP);
  await signIn(page, 'owl@example.org');
  await playAndSync(page);
  await button(page, 'Sign out').click();
  await button(page, 'Sign out and remove 1 game').click();
  await expect(page.getByLabel('Email address')).toBeVisible();
  for (let visits = 0; visits < 2; visits++) {
    await page.goBack();
    await expect(page.getByRole('alert')).toContainText('not saved in this browser');
    await expect(grid(page)).toHaveCount(0);
    await page.getByRole('link', { name: 'Your profile' }).click();
  }
});

test('the next profile gets no match, and exports no game but its own', async ({ server, openDevice }) => {
  const page = await openDevice(`${server.address}#/profile`, PHONE);
  await signIn(page, 'owl@example.org');
  await playAndSync(page);
  await visit(page, '#/match');
  await button(page, 'Create the match').click();
  await expect(page.getByText('Waiting for your friend')).toBeVisible();
  const match = new URL(page.url()).hash;
  await visit(page, '#/profile');
  await button(page, 'Sign out').click();
  await expect(page.getByRole('dialog')).toContainText('You have 1 match under way');
  await button(page, 'Sign out and keep my games').click();
  await signIn(page, 'fox@example.org');
  await expect(page.getByText('Your matches')).toHaveCount(0);
  await visit(page, match);
  await expect(page.getByRole('alert')).toContainText('does not know you as a player');
  await visit(page, '#/games');
  await button(page, 'Export all').click();
  await expect(page.getByText('leaves out 1 game from another profile. To export it, sign in')).toBeVisible();
});

test('signing out in one tab takes the match from another', async ({ server, openDevice }) => {
  const { invitation, host, path } = await invite(server.api);
  const page = await openDevice(`${server.address}#/profile`, DESKTOP);
  await signIn(page, 'owl@example.org');
  const other = await page.context().newPage();
  await other.goto(invitation.link);
  await button(other, 'Join the match').click();
  await expect(other.getByRole('grid').first()).toBeVisible();
  const isGuestHere = async () => (await host.get(path)).body.present[1];
  await expect.poll(isGuestHere).toBe(true);

  await button(page, 'Sign out').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Sign out/ })
    .last()
    .click();
  await expect(other.getByRole('alert')).toContainText('does not know you as a player');
  await expect(other.getByRole('grid')).toHaveCount(0);
  await expect.poll(isGuestHere, { timeout: 20_000 }).toBe(false);
});

test('a sign-in that storage refuses says that it will not be remembered', async ({ server, openDevice }) => {
  const page = await openDevice(`${server.address}#/profile`, PHONE);
  await fillStorage(page);
  await signIn(page, 'owl@example.org');
  await expect(page.getByRole('alert').filter({ hasText: 'will not remember you' })).toBeVisible();
  await expectAccessible(page);
});

test('a seat that storage refuses is not said to be kept', async ({ server, openDevice }) => {
  const { invitation, host, path } = await invite(server.api);
  const page = await openDevice(invitation.link, PHONE);
  await fillStorage(page);
  await expect(button(page, 'Join the match')).toBeVisible();
  await expect(page.getByText('keeps your seat')).toHaveCount(0);
  await button(page, 'Join the match').click();
  const warning = page.getByRole('alert').filter({ hasText: 'Match not saved' });
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close this message').click();
  await button(page, 'Start').click();
  await expect.poll(async () => (await host.get(path)).body.players[1].placed).toBe(true);
  await expect(warning).toHaveCount(0);
});
