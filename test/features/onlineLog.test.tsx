import '../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import { act, cleanup, screen, waitFor } from '@testing-library/react';
import { fleetFromRow, invite } from '../server/support/matches';
import { follow, openBrowser, press } from '../support/browser';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor({ SIGN_IN: 'device' });

const field = (name) => screen.findByRole('textbox', { name });
const stored = (key) => JSON.parse(localStorage.getItem(`hindsight.${key}`));

/** Every action and every state, as DevTools would export them. */
const logOf = (store) => JSON.stringify(store.liftedStore.getState());

function expectNoneIn(store, secrets) {
  const log = logOf(store);
  for (const secret of secrets) expect(secret).toMatch(/^[\w-]{9,}$/);
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
}

/** Hosts a match up to the page's first hit, and then the friend resigns. */
async function playAsHost(user) {
  await press(user, 'Create the match');
  const [id, code] = (await field('Link')).value.split('/').slice(-2);
  const path = `/matches/${id}`;
  const { secret, match } = (await server.api.as(code).post(`${path}/join`, {})).body;
  const friend = server.api.as(secret);
  await friend.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  await press(user, 'Start');
  await findGrid();
  if (match.firstSeat === 1) await friend.post(`${path}/moves`, { after: 0, cells: ['J10'] });
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  await user.click(cell('A1'));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^hit/));
  await friend.post(`${path}/resign`);
  await waitFor(() => expect(status()).toHaveTextContent('You won!'));
  return code;
}

test('no token, code or seat secret is in any action or state', async () => {
  const store = openBrowser(server.address).loadPage();
  const { user } = renderApp('/profile', store);
  const secrets = [];

  await user.type(await field('Email address'), 'owl@example.org{Enter}');
  secrets.push((await field('Recovery code')).value, stored('session').token);
  await press(user, 'I have kept it');
  await press(user, 'Replace the recovery code');
  await press(user, 'Replace it');
  secrets.push((await field('Recovery code')).value);
  await press(user, 'Add a device');
  const deviceCode = (await screen.findByText(/^\w{4}-\w{4}$/)).textContent;
  await press(user, 'Sign out');
  await press(user, 'Sign out anyway');
  await user.type(await field('Email address'), 'owl@example.org{Enter}');
  await user.type(await field('Device code or recovery code'), `${deviceCode}{Enter}`);
  await screen.findByText(/^Signed in as/);
  secrets.push(deviceCode, stored('session').token);

  await follow(user, 'Play a friend');
  secrets.push(await playAsHost(user));
  await press(user, 'Rematch');
  await screen.findByRole('button', { name: 'Start' });

  const { id, invitation } = await invite(server.api);
  cleanup();
  await press(renderApp(`/join/${id}/${invitation.code}`, store).user, 'Join the match');
  await screen.findByRole('button', { name: 'Start' });
  expect(stored('seats')).toHaveLength(3);
  secrets.push(invitation.code, ...stored('seats').map(({ secret }) => secret));

  expectNoneIn(store, secrets);
  expect(store.getState().account.email).toBe('owl@example.org');
  for (const shown of ['account/signedIn', 'makeDeviceCode', 'sentInvitation', 'joinMatch', 'shotReported']) {
    expect(logOf(store)).toContain(shown);
  }
}, 120_000);

test('travelling through the log of a match makes the page dispatch nothing', async () => {
  const store = openBrowser(server.address).loadPage();
  // The page's own dispatch, and not the log, to which the server and the engine may still be adding.
  const dispatch = jest.spyOn(store, 'dispatch');
  await playAsHost(renderApp('/match', store).user);
  const devTools = store.liftedStore;
  expect(dispatch).toHaveBeenCalled();
  dispatch.mockClear();
  const seen = new Set();
  for (const actionId of devTools.getState().stagedActionIds) {
    act(() => void devTools.dispatch(ActionCreators.jumpToAction(actionId)));
    await act(() => new Promise(requestAnimationFrame));
    seen.add(screen.queryByRole('heading', { level: 1 })?.textContent);
  }
  expect(seen).toContain('Waiting for your friend');
  expect(dispatch).not.toHaveBeenCalled();
}, 120_000);
