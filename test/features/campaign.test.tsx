import { screen, waitFor, within } from '@testing-library/react';
import { makeLink, parseLink } from '@/formats/link/link';
import { hiderOf, showingsOf } from '@/formats/record/hiders';
import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { CAMPAIGN, habitOf, STAGE_IDS } from '@/rules/battleship/campaign';
import { RUSSIAN } from '@/rules/battleship/presets';
import { nextOf, standingsOf } from '@/store/battleship/campaign';
import { follow, openBrowser, press } from '../support/browser';
import { winOver } from '../support/campaign';
import { replayOf } from '../support/finishedGames';
import { versus } from '../support/hiders';
import { checked, idOf } from '../support/records';
import { findGrid, renderApp } from '../support/renderApp';

async function open(route, records = []) {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adoptAll(records.map(checked));
  return { library: otherTab, ...renderApp(route, loadPage()) };
}

const findRows = async () =>
  within(await screen.findByRole('list', { name: 'Opponents' })).getAllByRole('listitem');

const listed = (record, notes = {}) => ({ ...summarise(checked(record)), ...notes });
const standingsAfter = (...records) => standingsOf(records.map((record) => listed(record)).reverse());
const lossTo = (id, number, changes?) => versus(number, id, { rules: CAMPAIGN[id].rules, ...changes });

async function guess(user, answer) {
  await user.click(await screen.findByRole('radio', { name: answer }));
  await press(user, 'That’s my guess');
}

test('the home page leads to the first opponent, who alone can be played', async () => {
  const { user, store } = await open('/');
  await follow(user, /^Next: the Deckhand/);
  const rows = await findRows();
  expect(rows).toHaveLength(11);
  expect(rows[1]).toHaveTextContent('Beat the Deckhand first');
  expect(rows.filter((row) => row.querySelector('a, button'))).toEqual([rows[0]]);
  await press(user, 'Play');
  await findGrid('Your fleet');
  expect(store.getState().board).toMatchObject({ size: { width: 6 }, seats: [{}, { level: 'deckhand' }] });
});

test('a win leads to naming the habit, and then to the next opponent', async () => {
  const { user, library } = await open(`/game/${idOf(1)}`, [winOver('deckhand', 1)]);
  await press(user, 'Name the habit');
  await screen.findByRole('img', { name: /^A fleet that you saw: 4 cells across from/ });
  await guess(user, 'Every ship lies flat');
  await screen.findByText('You found it! Every ship lies flat.');
  expect(unwrap(await library.load(idOf(1))).record.guess).toBe('across');
  screen.getByRole('link', { name: 'Next: the Smuggler' });

  history.back();
  await press(user, 'Next opponent');
  await screen.findByRole('heading', { name: 'The Smuggler' });
});

test('the result of a well-chosen win shows both of its stars', async () => {
  await open(`/game/${idOf(1)}`, [winOver('deckhand', 1)]);
  expect(await screen.findByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('a loss offers another game at once, with the stars and the habit a tap away', async () => {
  const loss = lossTo('deckhand', 1);
  const { user } = await open(`/game/${loss.id}`, [loss]);
  const stars = await screen.findByText('Name the habit', {}, { timeout: 20_000 });
  expect(stars).toHaveAccessibleName(/0 of 3/);
  expect(screen.getByRole('button', { name: 'Play again' })).toBeVisible();
  await user.click(stars);
  await screen.findByRole('heading', { name: 'The Deckhand' });
});

test('a game takes one guess, and the second wrong one ends the guessing with no star', async () => {
  const { user, library } = await open('/campaign/deckhand', [lossTo('deckhand', 1), lossTo('deckhand', 2)]);
  await guess(user, 'Along the edges');
  await screen.findByText(/^That’s not it/);
  expect(screen.queryByRole('radio')).toBeNull();
  await library.noteGuess(lossTo('deckhand', 2).id, 'across');
  expect(unwrap(await library.load(lossTo('deckhand', 2).id)).record.guess).toBe('edges');

  await library.adopt(checked(lossTo('deckhand', 3)));
  await screen.findByText(/^This is your last guess/);
  expect(screen.queryByRole('radio', { name: 'Along the edges' })).toBeNull();
  await guess(user, 'On the right');
  await screen.findByText('That was your last guess. The answer: Every ship lies flat.');
  expect(screen.queryByRole('img', { name: 'Earned' })).toBeNull();
});

test.each(STAGE_IDS)('trying each answer in turn earns no star from the %s', (id) => {
  const before = id === 'admiral' ? [winOver('fox', 1)] : [];
  const starAfter = (guesses) => {
    const games = guesses.map((guess, number) => ({ ...listed(winOver(id, 2 + number)), guess }));
    return standingsOf([...games, ...before.map(listed)]).find((standing) => standing.id === id).stars.habit;
  };
  const { decoys } = CAMPAIGN[id];
  expect([starAfter([decoys[0], habitOf(id)]), starAfter([...decoys, habitOf(id)])]).toEqual([true, false]);
});

test('an import brings its stars, the third once the game is reviewed', async () => {
  await open('/campaign', [winOver('deckhand', 1, { guess: 'across' })]);
  const rows = await findRows();
  await within(rows[0]).findByRole('img', { name: '3 of 3 stars' });
  expect(rows[1]).toHaveAttribute('aria-current', 'step');
});

test('a copy of a game that is here already brings its guess, and playing on does not lose it', async () => {
  const { otherTab: library } = openBrowser();
  await library.adoptAll([winOver('deckhand', 1), winOver('deckhand', 1, { guess: 'across' })].map(checked));
  await library.save(checked(winOver('deckhand', 1, { hinted: true })));
  expect(unwrap(await library.listOwn())).toMatchObject([{ guess: 'across', hinted: true }]);
});

test.each([
  ['a careful win', winOver('deckhand', 1), 0.9, { win: true, shots: true }],
  ['a careless win', winOver('deckhand', 1), 0.8, { win: true, shots: false }],
  ['a win with hints', winOver('deckhand', 1, { hinted: true }), 1, { win: true, shots: false }],
  ['practice', winOver('deckhand', 1, { practice: true }), 1, { win: false, shots: false }],
  ['a careful loss', lossTo('deckhand', 1), 1, { win: false, shots: false }],
])('the stars for %s', (_, record, accuracy, stars) => {
  expect(standingsOf([listed(record, { accuracy })])[0].stars).toMatchObject(stars);
});

test('someone else’s replay earns nothing and leads nowhere', async () => {
  const record = winOver('deckhand', 1, { guess: 'across' });
  const imported = unwrap(parseLink(unwrap(makeLink(record)))).checked.record;
  const { user } = await open(replayOf(record).slice(1), [{ ...imported, shared: true }]);
  await screen.findByRole('button', { name: 'Review' });
  expect(screen.queryByRole('button', { name: /Name the habit|Next opponent/ })).toBeNull();
  await follow(user, 'Campaign');
  const rows = await findRows();
  await waitFor(() => expect(rows[0]).toHaveAttribute('aria-current', 'step'));
});

test('a win over the Admiral counts once it is reached, and only under the campaign’s rules', () => {
  const nextAfter = (...records) => nextOf(standingsAfter(...records))?.id;
  expect(nextAfter(winOver('admiral', 1))).toBe('deckhand');
  expect(nextAfter(winOver('fox', 1), winOver('admiral', 2, {}, RUSSIAN))).toBe('admiral');
  expect(nextAfter(winOver('fox', 1), winOver('admiral', 2))).toBeUndefined();
});

test.each(STAGE_IDS)('a link carries a game against the %s', (id) => {
  const { seats, rules } = unwrap(parseLink(unwrap(makeLink(winOver(id, 1))))).checked.record;
  expect(winOver(id, 1)).toMatchObject({ seats, rules });
});

test('the coach takes an opponent for a person, and knows only that one’s fleets', () => {
  const games = [winOver('fox', 1), winOver('admiral', 2), winOver('fox', 3)];
  expect(hiderOf(games[2], 0, games.map(checked).flatMap(showingsOf))).toMatchObject({
    kind: 'person',
    past: [{ fleet: games[0].seats[1].layout }],
  });
});

test('the Old Salt hides as in the last game', async () => {
  const { user, store } = await open('/campaign/salt', [winOver('salt', 0, { createdAt: 0 })]);
  await press(user, 'Play again');
  await findGrid('Your fleet');
  expect(store.getState().fleet.layouts[1]).toEqual(winOver('salt', 0).seats[1].layout);
});
