import { cleanup, screen, waitFor } from '@testing-library/react';
import { follow, openBrowser, press } from '../support/browser';
import { SAMPLE_CELLS } from '../support/games';
import { checked, soloRecord } from '../support/records';
import { cell, findGrid, renderApp, stateOf } from '../support/renderApp';

const WON = soloRecord(['E5', ...SAMPLE_CELLS]);

async function sharing() {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.save(checked(WON));
  const app = renderApp(`/game/${WON.id}`, loadPage());
  await press(app.user, 'Share');
  await screen.findByRole('dialog');
  return app;
}

const sharedRoute = () => new URL(screen.getByRole('textbox', { name: 'Link' }).value).hash.slice(1);

function openAsFriend(route) {
  cleanup();
  return renderApp(route, openBrowser().loadPage());
}

test('a replay opens at the chosen shot, and is not saved as the friend’s own game', async () => {
  const { user } = await sharing();
  await user.clear(screen.getByRole('spinbutton', { name: 'Open at shot' }));
  await user.keyboard('2');
  const friend = openAsFriend(sharedRoute());
  await findGrid();
  await waitFor(() => expect(screen.getByRole('slider', { name: 'Replay' })).toHaveValue('2'));
  expect([stateOf('E5'), stateOf('C10')]).toEqual([
    expect.stringMatching(/^miss/),
    expect.stringMatching(/^hit/),
  ]);
  await follow(friend.user, 'Games');
  expect(await screen.findByRole('heading', { name: 'No games yet' })).toBeVisible();
});

test('a shot past the end is refused', async () => {
  const { user } = await sharing();
  await user.type(screen.getByRole('spinbutton', { name: 'Open at shot' }), '0');
  expect(screen.getByRole('alert')).toHaveTextContent('Choose a whole number from 0 to 18.');
});

test('a friend hunts a shared fleet, and the scores are compared', async () => {
  const { user } = await sharing();
  await user.click(screen.getByRole('radio', { name: 'Play this fleet' }));
  const friend = openAsFriend(sharedRoute());
  await findGrid();
  for (const name of SAMPLE_CELLS) await friend.user.click(cell(name));
  expect(await screen.findByRole('dialog')).toHaveTextContent('You beat Blue Team by 1 shot: 17 to 18.');
});

test('a link that was cut short says so', async () => {
  await sharing();
  openAsFriend(sharedRoute().slice(0, -4));
  expect(await screen.findByRole('heading', { name: 'This link cannot be opened' })).toBeVisible();
});
