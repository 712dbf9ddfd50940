import { screen, waitFor, within } from '@testing-library/react';
import { SERVER_MARK } from '@/formats/api/client';
import { freshId } from '@/lib/random';
import { invite } from '../server/support/matches';
import { follow, openBrowser, press } from '../support/browser';
import { findGrid, renderApp } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';

const server = serverProcessFor();

const open = (route) => renderApp(route, openBrowser(server.address).loadPage());
const bar = () => screen.findByRole('complementary', { name: 'The match' });

async function foxesCome() {
  const foxes = server.api.as(freshId());
  const ask = async () => expect((await foxes.put('/queue', { name: 'Foxes' })).body.match).not.toBeNull();
  await waitFor(ask, { interval: 200 });
}

test('Play anyone goes straight to the match when someone is there', async () => {
  const { user } = open('/match');
  await press(user, /^Play anyone/);
  await foxesCome();
  expect(await bar()).toHaveTextContent(/^Foxes is away.*Your time/);
  expect(screen.queryByRole('complementary', { name: 'Play anyone' })).toBeNull();
});

test('with nobody there it says so, and calls the player back from the computer', async () => {
  const { user } = open('/match');
  await press(user, /^Play anyone/);
  await screen.findByText('Nobody else is waiting for these rules right now.');
  await press(user, 'Play the computer meanwhile');
  await press(user, 'Start');
  await findGrid();
  const [game, notice] = [location.hash, screen.getByRole('complementary', { name: 'Play anyone' })];
  expect(notice).toHaveTextContent('Waiting for a player');
  await foxesCome();
  await within(notice).findByText('Foxes is ready to play.');
  expect(location.hash).toBe(game);
  await waitFor(() => expect(document.title).toBe('Foxes is ready to play. · Hindsight'));
  await follow(user, 'Play them');
  expect(await bar()).toHaveTextContent('Foxes');
  expect(notice).not.toBeInTheDocument();
  await waitFor(() => expect(document.title).toMatch(/^Place your fleet/));
});

test('a bot is marked on its invitation, in the match bar and in the lobby', async () => {
  const { invitation } = await invite(server.api, { name: 'Owls', bot: true });
  const { user } = open(new URL(invitation.link).hash.slice(1));
  await screen.findByText(/The other player is a bot/);
  await press(user, 'Join the match');
  expect(await bar()).toHaveTextContent(/^Bot ?Owls/);
  await press(user, 'Start');
  await screen.findByRole('heading', { name: 'Waiting for Owls' });
  expect(screen.getByRole('status')).toHaveTextContent('The other player is a bot');
});

test('with no server, it offers only a challenge, which leaves no game behind', async () => {
  const mark = document.querySelector(`meta[name="${SERVER_MARK}"]`);
  mark.remove();
  try {
    const { user } = renderApp('/', openBrowser().loadPage());
    await follow(user, /^Play a friend/);
    await screen.findByText(/has no server, so it has no live matches/);
    expect(screen.queryAllByText(/Play anyone|Play in a room|Create the match/)).toEqual([]);
    await press(user, /^Challenge a friend/);
    await findGrid('Your fleet');
    expect(screen.queryByRole('button', { name: 'Start' })).toBeNull();
    await press(user, 'Challenge a friend');
    expect(screen.getByRole('textbox', { name: 'Link' }).value).toContain('#/fleet/');
    await user.keyboard('{Escape}');
    await follow(user, 'Hindsight');
    await screen.findByText('How to play');
    await waitFor(() => expect(document.querySelector('[aria-busy="true"]')).toBeNull());
    expect(screen.queryByRole('link', { name: /^Continue/ })).toBeNull();
  } finally {
    document.head.append(mark);
  }
});
