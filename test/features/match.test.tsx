import { act, screen, waitFor } from '@testing-library/react';
import { navigate } from '@/services/navigate';
import { fleetFromRow, invite } from '../server/support/matches';
import { follow, openBrowser, press } from '../support/browser';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor();

afterEach(() => jest.restoreAllMocks());

const open = (route) => renderApp(route, openBrowser(server.address).loadPage());
const routeOf = ({ invitation }) => new URL(invitation.link).hash.slice(1);
const heading = (name) => screen.findByRole('heading', { name });

async function createMatch() {
  const app = open('/match');
  await press(app.user, 'Create the match');
  const [id, code] = (await screen.findByRole('textbox', { name: 'Link' })).value.split('/').slice(-2);
  return { ...app, path: `/matches/${id}`, invited: server.api.as(code) };
}

/** Joins the Owls' match from the page, places a fleet, and hits A1. */
async function joinAndFire(options = {}) {
  const made = await invite(server.api, { name: 'Owls', ...options });
  await made.host.put(`${made.path}/fleet`, { layout: fleetFromRow(1) });
  const app = open(routeOf(made));
  await heading('Owls invites you to Battleship');
  await press(app.user, 'Join the match');
  await press(app.user, 'Start');
  await findGrid();
  if (made.match.firstSeat === 0) await made.host.post(`${made.path}/moves`, { after: 0, cells: ['J10'] });
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  await app.user.click(cell('A1'));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^hit/));
  return { ...made, ...app };
}

test('the host gets a link, and places a fleet once a friend joins', async () => {
  const { user, path, invited } = await createMatch();
  await heading('Waiting for your friend');
  const friend = server.api.as((await invited.post(`${path}/join`, { name: 'Foxes' })).body.secret);
  await press(user, 'Start');
  await heading('Waiting for Foxes');
  expect(screen.getAllByRole('gridcell', { name: /, ship/ })).toHaveLength(17);
  await friend.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  await findGrid();
  expect((await friend.get(path)).body.phase).toBe('playing');
});

test('an invitation is called off', async () => {
  const { user, path, invited } = await createMatch();
  await press(user, 'Call it off');
  await press(user, 'Yes, call it off');
  await heading('Play a friend');
  expect((await invited.post(`${path}/join`, {})).body.message).toBe('This match was called off.');
});

test('a guest joins, fires, leaves, and finds the match again', async () => {
  const { user, host, path } = await joinAndFire();
  await follow(user, 'Games');
  expect(await screen.findByText(/^Their turn ·/)).toBeVisible();
  await host.post(`${path}/moves`, { after: (await host.get(path)).body.moveCount, cells: ['J9'] });
  await follow(user, 'Open');
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  await user.click(cell('J10'));
  await waitFor(() => expect(stateOf('J10')).toMatch(/^miss/));
});

test('a won match is saved, and a rematch is offered and taken', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  await waitFor(() => expect(status()).toHaveTextContent('You won!'));
  await host.post(`${path}/rematch`);
  expect((await screen.findByText('wants a rematch')).parentElement).toHaveTextContent(
    'Owls wants a rematch',
  );
  await press(user, 'Accept the rematch');
  await press(user, 'Start');
  await heading('Waiting for Owls');
  await follow(user, 'Games');
  expect(await heading('Owls vs Red Team')).toBeVisible();
});

test.each([
  ['used', routeOf, 'has been used or called off'],
  ['cut off', (made) => routeOf(made).slice(0, -5), 'its link may be cut off'],
  ['for a seat held elsewhere', ({ id }) => `/match/${id}`, 'does not know you as a player'],
])('a link that is %s says so', async (_, route, words) => {
  const made = await invite(server.api);
  await made.invited.post(`${made.path}/join`, {});
  open(route(made));
  expect(await screen.findByRole('alert')).toHaveTextContent(words);
});

test('the bar says when the other player comes and goes, and shows their reactions until they are muted', async () => {
  const { user, host, path } = await joinAndFire();
  const bar = screen.getByRole('complementary', { name: 'The match' });
  expect(bar).toHaveTextContent('Owls is away');
  const stream = await host.follow(`${path}/events`);
  await waitFor(() => expect(bar).toHaveTextContent('Owls is here'));
  await host.post(`${path}/reactions`, { reaction: 'ouch' });
  await waitFor(() => expect(bar).toHaveTextContent('Owls: Ouch!'));

  await press(user, 'React');
  await user.click(screen.getByLabelText('Mute their reactions'));
  await press(user, /Hello!/);
  await stream.until(({ reactions }) => reactions[1]?.reaction === 'hello');
  await host.post(`${path}/reactions`, { reaction: 'so-close' });
  await host.put(`${path}/name`, { name: 'Herons' });
  await screen.findAllByText(/Herons/);
  expect(bar).not.toHaveTextContent('So close');
  stream.close();
  await waitFor(() => expect(bar).toHaveTextContent('Herons is away'));
});

test('a code that was read aloud leads to a timed match, whose clock runs', async () => {
  const { host, path } = await invite(server.api, { name: 'Owls', timeLimit: 120 });
  const { code } = (await host.post(`${path}/code`)).body;
  const { user, store } = open('/match');
  await press(user, 'Find the match');
  expect(screen.getByRole('alert')).toHaveTextContent('Type the code from your friend’s screen first.');
  await user.type(screen.getByLabelText('Invitation code'), 'nope{Enter}');
  await screen.findByText(/No invitation has this code/);
  await user.clear(screen.getByLabelText('Invitation code'));
  await user.type(screen.getByLabelText('Invitation code'), `${code.toLowerCase()}{Enter}`);
  await screen.findByText('2 minutes');
  expect(JSON.stringify(store.getState())).not.toMatch(new RegExp(code.slice(-4) + '"', 'i'));
  await press(user, 'Join the match');
  expect(await screen.findByRole('timer', { name: 'Your time' })).toHaveTextContent(/^Your time [12]:\d\d$/);
});

test('where no other device can reach the server, the lobby has no QR code, but a code that works', async () => {
  const { path } = await createMatch();
  expect(screen.queryByRole('img', { name: 'The link as a QR code' })).toBeNull();
  const code = (await screen.findByRole('group', { name: 'Invitation code' })).textContent;
  expect(`/matches/${(await server.api.post('/invitations', { code })).body.id}`).toBe(path);
});

test('an offer made after the player left shows on the home page, and the series counts on', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  await waitFor(() => expect(status()).toHaveTextContent('You won'));
  await follow(user, 'Games');
  await heading('Games');
  await host.post(`${path}/rematch`);
  await follow(user, 'Hindsight');
  await heading('Waiting for you');
  await press(user, 'Rematch');
  expect(await screen.findByText('1–0')).toBeVisible();
});

test('whoever offers a rematch is told that it waits, and that it was turned down', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  await press(user, 'Rematch');
  expect((await screen.findByText('Offer sent')).parentElement).toHaveTextContent('Offer sent to Owls');
  await host.post(`/matches/${(await host.get(path)).body.rematch.id}/resign`);
  await heading('No rematch');
  expect(status()).toHaveTextContent('Owls turned it down');
});

test('turning an offer down on the home page ends the rematch, for nobody', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  await waitFor(() => expect(status()).toHaveTextContent('You won'));
  const { id } = (await host.post(`${path}/rematch`)).body;
  await follow(user, 'Hindsight');
  await press(user, 'No, thanks');
  await waitFor(() => expect(screen.queryByText('Waiting for you')).toBeNull());
  expect((await host.get(`/matches/${id}`)).body).toMatchObject({ phase: 'over', series: [0, 1] });
  await act(async () => navigate(path.replace('matches', 'match')));
  await screen.findByText('is away');
  expect(screen.queryByText('wants a rematch')).toBeNull();
});

test('an offer that is taken back leaves the other screen', async () => {
  const { host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  const { id } = (await host.post(`${path}/rematch`)).body;
  await screen.findByText('wants a rematch');
  await host.post(`/matches/${id}/resign`);
  await waitFor(() => expect(screen.queryByText('wants a rematch')).toBeNull());
  expect(screen.queryByRole('button', { name: 'Accept the rematch' })).toBeNull();
});

describe('an offer on the home page that is taken back', () => {
  async function withdrawn() {
    const { user, host, path } = await joinAndFire();
    await host.post(`${path}/resign`);
    await waitFor(() => expect(status()).toHaveTextContent('You won'));
    const offer = `/matches/${(await host.post(`${path}/rematch`)).body.id}`;
    await follow(user, 'Hindsight');
    const accept = await screen.findByRole('button', { name: 'Rematch' });
    await host.post(`${offer}/resign`);
    return { user, host, offer, accept };
  }

  test('leaves the page', async () => {
    await withdrawn();
    await waitFor(() => expect(screen.queryByText('Offers a rematch')).toBeNull());
  });

  test('says so when it is accepted too late, and makes no new offer', async () => {
    const { user, host, offer, accept } = await withdrawn();
    await user.click(accept);
    await screen.findByText('They took back their offer of a rematch.');
    await waitFor(() => expect(screen.queryByText('Offers a rematch')).toBeNull());
    expect(screen.getByRole('alert')).toHaveTextContent('They took back');
    expect((await host.get(offer)).body.rematch).toBeNull();
  });
});

test('whoever offers a rematch can call it off while placing', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/resign`);
  await press(user, 'Rematch');
  await screen.findByRole('button', { name: 'Start' });
  await press(user, 'Call it off');
  await press(user, 'Yes, call it off');
  await heading('No rematch');
  expect(status()).toHaveTextContent('You called it off');
  const { rematch } = (await host.get(path)).body;
  expect((await host.get(`/matches/${rematch.id}`)).body).toMatchObject({ phase: 'over', series: [0, 1] });
});

test('whoever accepts a timed rematch from a player who has left is told just that', async () => {
  const { user, host, path } = await joinAndFire({ timeLimit: 120 });
  await host.post(`${path}/resign`);
  const { id } = (await host.post(`${path}/rematch`)).body;
  await press(user, 'Accept the rematch');
  expect((await screen.findByText('Accepted.')).parentElement).toHaveTextContent('Waiting for Owls');
  await press(user, 'Start');
  await screen.findByText(/You accepted the rematch/);
  await host.post(`/matches/${id}/resign`);
  await heading('No rematch');
  expect(status()).toHaveTextContent('Owls called it off');
});

test('the field for a code takes a pasted invitation, and says when a link is not one', async () => {
  const { invitation } = await invite(server.api, { name: 'Owls' });
  const { user } = open('/match');
  const field = await screen.findByLabelText('Invitation code');
  await user.type(field, `${server.address}#/daily{Enter}`);
  expect(screen.getByRole('alert')).toHaveTextContent('not an invitation');
  await user.clear(field);
  await user.paste(`Play me: ${invitation.link}`);
  await press(user, 'Find the match');
  await heading('Owls invites you to Battleship');
});

test('a shot is sent until the server takes it, whoever refused it meanwhile', async () => {
  const { user, host, path } = await joinAndFire();
  await host.post(`${path}/moves`, { after: (await host.get(path)).body.moveCount, cells: ['J9'] });
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  const refusals = [
    '{"code":"database-unavailable","message":"","facts":{"why":"locked"}}',
    '{"code":"too-many-requests","message":"","facts":{"max":1,"seconds":1}}',
    '<html>',
  ];
  const real = fetch;
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
    const body = url.endsWith('/moves') && refusals.shift();
    return body ? { ok: false, json: async () => JSON.parse(body) } : real(url, options);
  });
  await user.click(cell('J10'));
  await waitFor(() => expect(stateOf('J10')).toMatch(/^miss/));
  expect(refusals).toEqual([]);
});

describe('on a device that sleeps', () => {
  const secondsShown = () => {
    const [minutes, seconds] = screen.getByRole('timer').textContent.match(/\d+/g).map(Number);
    return minutes * 60 + seconds;
  };
  const shift = (clock, by) => {
    const real = clock.now.bind(clock);
    jest.spyOn(clock, 'now').mockImplementation(() => real() + by);
  };
  const showPage = () => document.dispatchEvent(new Event('visibilitychange'));

  test.each([
    ['comes back into view', showPage],
    ['finds that time has passed', () => shift(Date, 60_000)],
  ])('a page that %s drops its dead socket, and shows the board', async (_, wake) => {
    const sockets = [];
    const Real = WebSocket;
    jest
      .spyOn(globalThis, 'WebSocket')
      .mockImplementation((...given) => sockets[sockets.push(new Real(...given)) - 1]);
    const { host, path, store } = await joinAndFire();
    const [dead] = sockets;
    dead.onmessage = null;
    await host.post(`${path}/moves`, { after: (await host.get(path)).body.moveCount, cells: ['J9'] });
    // Giving up on a silent socket would get there too, but later and with this notice.
    const notices = new Set();
    store.subscribe(() => notices.add(store.getState().online.reconnecting));
    wake();
    await waitFor(() => expect(document.title).toMatch(/^Your turn/));
    await waitFor(() => expect(sockets.at(-1).readyState).toBe(Real.OPEN));
    expect([sockets.length, dead.readyState === Real.OPEN, [...notices]]).toEqual([2, false, [false]]);
  });

  test('the clock ignores a change of the device’s time', async () => {
    await joinAndFire({ timeLimit: 120 });
    const before = secondsShown();
    shift(Date, -3_600_000);
    await waitFor(() => expect(secondsShown()).not.toBe(before));
    expect(screen.getByRole('timer')).toHaveTextContent(/ 1:\d\d$/);
  });

  test('a clock that is out after a sleep is set by the server’s', async () => {
    await joinAndFire({ timeLimit: 120 });
    shift(performance, 600_000);
    await waitFor(() => expect(secondsShown()).toBe(0));
    showPage();
    await waitFor(() => expect(secondsShown()).toBeGreaterThan(60));
  });
});
