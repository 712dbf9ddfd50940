import { cleanup, screen, waitFor } from '@testing-library/react';
import { makeLink } from '@/formats/link/link';
import { unwrap } from '@/lib/result';
import { follow, openBrowser, press } from '../support/browser';
import { duel, fire, SAMPLE_CELLS } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, recordOf, soloRecord } from '../support/records';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';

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
  expect(await screen.findByText('You beat Blue Team by 1 shot: 17 to 18.')).toBeVisible();
});

test('a link that was cut short says so', async () => {
  await sharing();
  openAsFriend(sharedRoute().slice(0, -4));
  expect(await screen.findByRole('heading', { name: 'This link cannot be opened' })).toBeVisible();
});

function lostDuel() {
  const game = duel();
  const misses = ['J', 'H'].flatMap((column) => [...'123456789'].map((row) => column + row));
  SAMPLE_CELLS.forEach((name, turn) => [misses[turn], name].forEach((target) => fire(game, target)));
  const record = recordOf(game, { mode: 'versus' });
  record.seats[1] = { ...record.seats[1], name: 'Captain', level: 'captain' };
  return record;
}

const sweptTo = (name) => mineRecordOf(play(fieldWith(3, 3, 'A1'), `open ${name}`), { dealer: 'fixed' });

test.each([
  ['Blue Team won in 18 shots!', () => WON],
  ['Blue Team gave up', () => soloRecord(['E5'], { resigned: 0 })],
  ['The Captain won in 17 shots!', lostDuel],
  ['The player won in', () => sweptTo('C3')],
  ['The player lost: a mine at A1', () => sweptTo('A1')],
])('a replay from a link says “%s”, and nothing of you', async (words, record) => {
  openAsFriend(`/replay/${unwrap(makeLink(record(), null))}`);
  await waitFor(() => expect(status()).toHaveTextContent(words));
  expect(document.body).not.toHaveTextContent(/\bYou (won|lost|gave up|fired|shot)/);
});

test('a link made on a loopback address says so', async () => {
  await sharing();
  expect(screen.getByRole('note')).toHaveTextContent(
    'works only on this computer. Other devices cannot reach localhost.',
  );
});

describe('the share sheet', () => {
  afterEach(() => delete navigator.canShare);

  test('is offered only where there is one', async () => {
    await sharing();
    expect(screen.queryByRole('button', { name: 'Send…' })).toBeNull();
  });

  test('gets the link, and may be closed without complaint', async () => {
    const share = jest.fn().mockRejectedValue(new DOMException('', 'AbortError'));
    Object.assign(navigator, { canShare: () => true, share });
    const { user } = await sharing();
    await press(user, 'Send…');
    expect(share).toHaveBeenCalledWith({ url: screen.getByRole('textbox', { name: 'Link' }).value });
    expect(screen.queryByRole('alert')).toBeNull();
    share.mockRejectedValue(new DOMException('', 'NotAllowedError'));
    await press(user, 'Send…');
    expect(await screen.findByRole('alert')).toHaveTextContent('could not send it');
  });
});
