import { cleanup, screen, waitFor } from '@testing-library/react';
import { freshEmail } from '../server/support/client';
import { catchDownloads, follow, openBrowser, press } from '../support/browser';
import { checked, idOf, soloRecord } from '../support/records';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor({ SIGN_IN: 'device' });

const field = (name) => screen.findByRole('textbox', { name });

async function signIn(user, email, code?) {
  await user.type(await field('Email address'), `${email}{Enter}`);
  if (code) await user.type(await field('Device code or recovery code'), `${code}{Enter}`);
  expect(await screen.findByText(/^Signed in as/)).toHaveTextContent(email);
}

function profileScreen() {
  const browser = openBrowser(server.address);
  return { ...browser, ...renderApp('/profile', browser.loadPage()) };
}

/** Signs in to a profile that another device, `other`, has made and prepared. */
async function secondDevice(prepare?) {
  const other = await server.api.signIn();
  await prepare?.(other);
  const app = profileScreen();
  await signIn(app.user, other.email, (await other.post('/profile/device-code')).body.code);
  return { ...app, other };
}

const expectSynced = (games) =>
  waitFor(() => expect(status()).toHaveTextContent(`Up to date. Your profile holds ${games}.`));

test('a slip in the address is pointed out', async () => {
  const { user } = profileScreen();
  await user.type(await field('Email address'), 'owl{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('An address looks like name@example.org.');
});

test('registering uploads the games, and the recovery code lets the last device back in', async () => {
  const { user, otherTab } = profileScreen();
  const email = freshEmail();
  await otherTab.save(checked(soloRecord(['A1'])));
  await signIn(user, email);
  await expectSynced('1 game');
  const first = (await field('Recovery code')).value;
  await press(user, 'I have kept it');
  expect(screen.queryByRole('textbox')).toBeNull();
  await press(user, 'Replace the recovery code');
  await press(user, 'Replace it');
  const second = (await field('Recovery code')).value;
  expect(second).not.toBe(first);

  await press(user, 'Sign out');
  expect(await screen.findByRole('dialog')).toHaveTextContent('you will need your recovery code');
  await press(user, 'Sign out and keep my games');
  await signIn(user, email, second);
  expect(screen.queryByRole('textbox')).toBeNull();
  await expectSynced('1 game');
});

test('after a reload that lost the recovery code, a new one is offered until it is kept', async () => {
  const question = { name: 'Did you keep your recovery code?' };
  const { user, loadPage } = profileScreen();
  const reload = () => (cleanup(), renderApp('/profile', loadPage()).user);
  await signIn(user, freshEmail());
  const lost = (await field('Recovery code')).value;

  const again = reload();
  await screen.findByRole('heading', question);
  await press(again, 'Make a new code');
  expect((await field('Recovery code')).value).not.toBe(lost);
  await press(again, 'I have kept it');
  expect(screen.queryByRole('heading', question)).toBeNull();

  reload();
  await screen.findByText(/this one/);
  await expectSynced('0 games');
  expect(screen.queryByRole('heading', question)).toBeNull();
});

test('a device that joins gets the games, and can add and remove devices', async () => {
  const lunch = soloRecord(['A1'], { id: idOf(2), title: 'Lunch' });
  const { user, other } = await secondDevice((device) => device.put(`/games/${lunch.id}`, lunch));
  await press(user, /^Remove /);
  expect((await other.get('/profile')).status).toBe(200);
  await press(user, 'Sign it out');
  expect(await screen.findByRole('alert')).toHaveTextContent('is signed out.');
  await waitFor(() => expect(screen.queryByRole('button', { name: /^Remove / })).toBeNull());
  expect((await other.get('/profile')).status).toBe(401);

  await press(user, 'Add a device');
  const code = (await screen.findByText(/^\w{4}-\w{4}$/)).textContent;
  expect((await server.api.post('/sessions', { email: other.email, code })).status).toBe(200);
  await screen.findByText(/has joined your profile/);
  expect(screen.queryByText(code)).toBeNull();
  expect(screen.getByRole('button', { name: /^Remove / })).toBeVisible();
  await follow(user, 'See your games');
  expect(await screen.findByRole('heading', { name: 'Lunch' })).toBeVisible();
});

test('a device that was signed out from elsewhere is told so', async () => {
  const { user, other } = await secondDevice();
  await expectSynced('0 games');
  const { devices } = (await other.get('/profile')).body;
  await other.delete(`/sessions/${devices.find(({ current }) => !current).id}`);
  await press(user, 'Add a device');
  await screen.findByRole('heading', { name: 'This device was signed out' });
  expect(await field('Email address')).toHaveValue(other.email);
  await press(user, 'Stay signed out');
  await waitFor(() => expect(screen.queryByText('This device was signed out')).toBeNull());
});

test('the profile is exported, and deleted', async () => {
  const downloaded = catchDownloads();
  const { user, other } = await secondDevice();
  await press(user, 'Export everything');
  await waitFor(async () => expect((await downloaded()).profile.email).toBe(other.email));
  await press(user, 'Delete the profile');
  await press(user, 'Delete for good');
  await field('Email address');
  expect((await other.get('/profile')).status).toBe(401);
});

test('a game that the server hosts is continued, and deleted', async () => {
  const { user, other } = await secondDevice((device) => device.post('/games', { kind: 'battleship' }));
  await follow(user, 'Continue');
  await findGrid();
  await user.click(cell('E5'));
  await waitFor(() => expect(stateOf('E5')).toMatch(/^(miss|hit)/));
  expect((await other.get('/games')).body.games).toMatchObject([{ moveCount: 1 }]);

  await follow(user, 'Games');
  await press(user, /^Delete ./);
  await press(user, 'Delete');
  await waitFor(() => expect(screen.queryByRole('link', { name: 'Continue' })).toBeNull());
  expect((await other.get('/games')).body.games).toEqual([]);
});

test('games are kept out of a profile, added later, and removed on signing out', async () => {
  const { user, otherTab } = profileScreen();
  for (const number of [1, 2]) await otherTab.save(checked(soloRecord(['A1'], { id: idOf(number) })));
  await user.click(
    await screen.findByRole('switch', { name: 'Add 2 games from this browser to the profile' }),
  );
  await signIn(user, freshEmail());
  await expectSynced('0 games');
  await press(user, 'Add 2 games to my profile');
  await expectSynced('2 games');
  await press(user, 'Sign out');
  await press(user, 'Sign out and remove 2 games');
  await field('Email address');
  expect((await otherTab.listAll()).value).toEqual([]);
});

test('a long sync shows how far it has got', async () => {
  const realFetch = fetch;
  let letLastThrough;
  const held = new Promise((resolve) => (letLastThrough = resolve));
  await secondDevice(async (device) => {
    for (let number = 1; number <= 52; number++) {
      await device.put(`/games/${idOf(number)}`, soloRecord(['A1'], { id: idOf(number) }));
    }
    globalThis.fetch = async (url, options) => {
      if (options.body?.includes(idOf(1))) await held;
      return realFetch(url, options);
    };
  });
  expect(await screen.findByText('50 of 52 games done')).toBeVisible();
  expect(screen.getByRole('progressbar')).toHaveAttribute('value', '50');
  globalThis.fetch = realFetch;
  letLastThrough();
  await expectSynced('52 games');
  expect(screen.queryByRole('progressbar')).toBeNull();
});
