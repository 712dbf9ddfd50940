import { act, screen, waitFor, within } from '@testing-library/react';
import fc from 'fast-check';
import { barsOf } from '@/features/room/Spread';
import { range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { navigate } from '@/services/navigate';
import { showMatch } from '@/store/online/showMatch';
import { fleetFromRow } from '../server/support/matches';
import { roomFromApi, routeOf } from '../server/support/roomPages';
import { follow, openBrowser, press } from '../support/browser';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor();

function open(route) {
  const browser = openBrowser(server.address);
  return { ...renderApp(route, browser.loadPage()), library: browser.otherTab };
}

const heading = (name) => screen.findByRole('heading', { name });
const says = (words) => waitFor(() => expect(status()).toHaveTextContent(words));
const standings = () => within(screen.getByRole('list', { name: 'Standings' })).queryAllByRole('listitem');
const rowsAre = (...rows) =>
  waitFor(() => expect(standings().map((row) => row.textContent.replace(/\s+/g, ' ').trim())).toEqual(rows));

async function join(room, name = 'Otters') {
  const app = open(routeOf(room.invitation));
  await app.user.type(await screen.findByLabelText('Your team name'), `${name}{Enter}`);
  await screen.findByRole('list', { name: 'Standings' });
  return app;
}

test('a host makes a room, and renames, removes and locks', async () => {
  const { user } = open('/room');
  await user.type(await screen.findByLabelText('Name of the room'), 'Class 5');
  await user.click(screen.getByLabelText('Small board'));
  await user.dblClick(screen.getByRole('button', { name: 'Make the room' }));
  const [id, , code] = (await screen.findByRole('textbox', { name: 'Link' })).value.split('/').slice(-3);
  expect(JSON.parse(localStorage['hindsight.rooms'])).toHaveLength(1);
  await server.api.as(code).post(`/rooms/${id}/players`, { name: '<b>Rude</b>' });
  await server.api.as(code).post(`/rooms/${id}/players`, { name: 'Robo', bot: true });
  await rowsAre('<b>Rude</b> away', 'Robo bot away');

  await press(user, 'Rename or remove <b>Rude</b>');
  await user.clear(screen.getByLabelText('Team name'));
  await user.type(screen.getByLabelText('Team name'), 'Robo{Enter}');
  await within(screen.getByRole('dialog')).findByRole('alert');
  await user.type(screen.getByLabelText('Team name'), 'ts{Enter}');
  await rowsAre('Robots away', 'Robo bot away');
  await press(user, 'Rename or remove Robo');
  await press(user, 'Remove from the room');
  await press(user, 'Yes, remove Robo');
  await rowsAre('Robots away');

  await user.click(screen.getByRole('switch', { name: /^Lock the room/ }));
  await waitFor(() => expect(screen.getByRole('switch', { name: /^Lock the room/ })).toBeChecked());
  expect((await server.api.as(code).post(`/rooms/${id}/players`, { name: 'Late' })).body.facts.why).toBe(
    'locked',
  );
  navigate('/');
  await follow(user, 'Open Class 5');
  await heading(/^Class 5/);
});

test.each([
  ['spoken code', ({ shortCode }) => shortCode.toLowerCase()],
  ['link', ({ link }) => `Join us! ${link}`],
])('a room is found by its %s', async (_, textOf) => {
  const room = await roomFromApi(server.api);
  const { user } = open('/room');
  await user.click(await screen.findByLabelText('Invitation code'));
  await user.paste(textOf(room.invitation));
  await press(user, 'Find the room');
  await heading('Friday cup');
});

test('a racer sees their place and no hint, and afterwards others’ replays are not their own', async () => {
  const room = await roomFromApi(server.api, { rules: 'small', rounds: 1 });
  const owls = await room.join('Owls');
  const { user, library } = await join(room);
  await says('You are in, as Otters. Waiting for the host to start round 1.');
  await room.start();
  await findGrid();
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  expect(screen.getByRole('timer', { name: 'Time left' })).toHaveTextContent(/^[45]:\d\d$/);

  const fleet = await room.sweep(owls);
  await screen.findByText(/^Best: \d+ shots$/);
  for (const name of fleet) {
    await user.click(cell(name));
    await waitFor(() => expect(stateOf(name)).toMatch(/^(hit|sunk)/));
  }
  await says('You finished in 7 shots!');
  await screen.findByText('1st of 2');
  await screen.findByText('Final results');
  await follow(user, 'Back to the room');
  await says('Otters won! You came 1st.');
  await screen.findByText(/^Admiral: \d+$/);

  await follow(user, 'See round 1');
  await findGrid('Everyone’s first shots');
  expect(stateOf('A1', 'Everyone’s first shots')).toBe(fleet[0] === 'A1' ? '2 first shots' : '1 first shot');
  await waitFor(() => expect(stateOf('C3', 'The true odds')).toMatch(/\d+%/));
  await press(user, 'Replay the game of Owls');
  await findGrid();
  await says(/Owls/);
  expect(unwrap(await library.listAll())).toMatchObject([{ teams: [{ name: 'Otters' }, {}], score: 7 }]);
});

test('a racer who has finished can review, but not share or play on, until the round is over', async () => {
  const room = await roomFromApi(server.api, { rules: 'small' });
  await room.join('Owls');
  const { user } = await join(room);
  await room.start();
  await findGrid();
  await user.click(cell('A1'));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^(miss|hit)/));
  for (const name of ['Options', 'Give up', /^Yes/, /^Review/]) await press(user, name);
  expect(await screen.findByRole('button', { name: 'Try again from here' })).toBeDisabled();
  expect(screen.queryByRole('button', { name: 'Share' })).toBeNull();
  await room.end(1);
  await waitFor(() => expect(screen.getByRole('button', { name: 'Try again from here' })).toBeEnabled());
});

test('a minefield whose time ran out can be replayed', async () => {
  const room = await roomFromApi(server.api, { minefield: 'beginner' });
  const { user } = await join(room);
  await room.start();
  await findGrid('Minefield');
  expect(screen.queryByRole('button', { name: /^(Hint|Odds)$/ })).toBeNull();
  await room.end(1);
  await follow(user, 'See round 1');
  await press(user, 'Replay the game of Otters');
  await findGrid('Minefield');
});

test('a late joiner waits for the next round, and a removed one is told', async () => {
  const room = await roomFromApi(server.api);
  await room.join('Owls');
  await room.start();
  await join(room);
  await says('You play from the next one.');
  await room.end(1);
  await room.start();
  await findGrid();
  await room.host.delete(`${room.path}/players/2`);
  await heading('This room is not open to you');
  expect(screen.getByRole('alert')).toHaveTextContent(/removed|no longer/);
});

test('a player is taken to their duel, which has no rematch, and back', async () => {
  const room = await roomFromApi(server.api, { kind: 'tournament', format: 'knockout' });
  const owls = await room.join('Owls');
  const { user, library } = await join(room);
  const { players } = (await room.start()).body;
  const match = `/matches/${players[0].duel.id}`;
  await owls.put(`${match}/fleet`, { layout: fleetFromRow(1) });
  await press(user, 'Start');
  await findGrid();
  const { toMove, seat } = (await owls.get(match)).body;
  if (toMove === seat) await owls.post(`${match}/moves`, { after: 0, cells: ['J10'] });
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  await user.click(cell('A1'));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^hit/));
  expect(screen.getByRole('link', { name: 'Room' })).toHaveAttribute('href', `#/room/${room.id}`);
  await owls.post(`${match}/resign`);
  await says('You won!');
  expect(screen.queryByRole('button', { name: 'Rematch' })).toBeNull();
  await follow(user, 'Back to the room');
  await says('Otters won! You came 1st.');
  await screen.findByText(/^No duel went on until/);
  await waitFor(() => expect(JSON.parse(localStorage['hindsight.rooms'])[0].savedTo).toBe(1));
  expect(unwrap(await library.listAll())).toMatchObject([{ id: players[0].duel.id, status: 'won' }]);
});

test('the projector shows a bye, and a duel as it is played without its ships', async () => {
  const room = await roomFromApi(server.api, { kind: 'tournament' });
  const teams = [await room.join('Owls'), await room.join('Foxes'), await room.join('Wrens')];
  const { user } = open(routeOf(room.watch));
  await screen.findByText(room.invitation.shortCode);
  expect(location.hash).not.toContain(room.watch.code);
  const duellists = (await room.start()).body.players.filter(({ duel }) => duel);
  await screen.findByText('resting');
  await follow(user, / vs /);
  await heading('The fleets are being placed');

  const match = `/matches/${duellists[0].duel.id}`;
  for (const { id } of duellists) await teams[id - 1].put(`${match}/fleet`, { layout: fleetFromRow(1) });
  const { toMove } = (await teams[duellists[0].id - 1].get(match)).body;
  const [first, second] = duellists[0].duel.seat === toMove ? duellists : duellists.toReversed();
  await teams[first.id - 1].post(`${match}/moves`, { after: 0, cells: ['A1'] });
  await heading(`${second.name}’s turn`);
  const states = [...document.querySelectorAll('[role="gridcell"]')].map((each) =>
    each.getAttribute('aria-label'),
  );
  expect(states).toHaveLength(200);
  expect(states.filter((state) => !state.endsWith('unknown'))).toEqual(['A1, hit']);

  await teams[first.id - 1].post(`${match}/resign`);
  await heading(`${second.name} won`);
  await waitFor(async () => expect((await room.read()).phase).toBe('waiting'));
  await room.start();
  await heading('Friday cup Round 2 of 3');
});

test('a knockout’s loser is told at once that they are out', async () => {
  const room = await roomFromApi(server.api, { kind: 'tournament', format: 'knockout' });
  await room.join('Resting');
  await room.join('Owls');
  const { user } = await join(room);
  await screen.findByText(/The clock starts with the round/);
  await room.start();
  for (const name of ['Start', 'Give up', 'Yes, give up']) await press(user, name);
  await follow(user, 'Back to the room');
  await heading('Friday cup After round 1 of 2');
  await says('You are out of the knockout.');
});

test('a duel in which both ran out of time names no winner', async () => {
  const room = await roomFromApi(server.api, { kind: 'tournament' });
  const owls = await room.join('Owls');
  const { user, store } = await join(room);
  const { players } = (await room.start()).body;
  await findGrid('Your fleet');
  const view = (await owls.get(`/matches/${players[0].duel.id}`)).body;
  act(() => store.dispatch(showMatch({ ...view, seat: 1 - view.seat, phase: 'over', ending: 'timed-out' })));
  expect(status()).toHaveTextContent('Both players ran out of time.');
  await follow(user, 'Back to the room');
  await heading(/^Friday cup/);
});

test('a race in which nobody scored has no winners', async () => {
  const room = await roomFromApi(server.api, { rounds: 1 });
  await room.join('Owls');
  await room.join('Foxes');
  await room.start();
  await room.end(1);
  open(routeOf(room.watch));
  await says(/^Nobody finished\.$/);
});

test('a watcher past the limit is told why, and gets in when there is room', async () => {
  const room = await roomFromApi(server.api);
  const others = await Promise.all(range(250).map(() => room.watcher.follow(`${room.path}/events`)));
  open(routeOf(room.watch));
  const notice = await screen.findByText(/^At most 250 can watch this at once/);
  others.forEach(({ close }) => close());
  await heading(/^Friday cup/);
  expect(notice).not.toBeInTheDocument();
});

test.each([
  ['cut off', (room) => routeOf(room.invitation).slice(0, -5)],
  ['without its code', (room) => `/room/${room.id}/watch`],
  ['for a browser that never joined', (room) => `/room/${room.id}`],
])('a link that is %s says so', async (_, route) => {
  open(route(await roomFromApi(server.api)));
  await heading('This room is not open to you');
  expect(screen.getByRole('alert')).not.toHaveTextContent(/reach/);
});

test('the bars of a spread count every score once, and take in the Admiral’s', () => {
  const score = fc.integer({ min: 7, max: 400 });
  fc.assert(
    fc.property(fc.uniqueArray(score, { minLength: 1 }), score, (scores, par) => {
      const bars = barsOf(
        scores.map((each) => ({ score: each, count: 2 })),
        1,
        par,
      );
      expect(sum(bars.map(({ count }) => count))).toBe(2 * scores.length);
      expect(bars.filter(({ from, to }) => par >= from && par <= to)).toHaveLength(1);
      expect(bars.length).toBeLessThanOrEqual(9);
    }),
  );
});
