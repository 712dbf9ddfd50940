import { fireEvent, screen, waitFor } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { seriesKey, YOU } from '@/formats/record/hiders';
import { unwrap } from '@/lib/result';
import { STAGE_IDS } from '@/rules/battleship/campaign';
import { CLASSIC } from '@/rules/battleship/presets';
import { importFiles } from '@/services/library/transfer';
import { standingsOf } from '@/store/battleship/campaign';
import { readQueue } from '@/store/game/practice';
import { fileOf, openBrowser, press } from '../support/browser';
import { winOver } from '../support/campaign';
import { hindsight } from '../support/command';
import { HOUR } from '../support/hiders';
import { checked } from '../support/records';
import { findGrid, renderApp } from '../support/renderApp';
import { testServices } from '../support/store';
import { fileCalled, scripted, tinyRules } from './running';

function savedBy(...args) {
  hindsight([...args, '--save', fileCalled('saved.json')]);
  return readFileSync(fileCalled('saved.json'), 'utf8');
}

let [duels, solos] = ['', ''];
beforeAll(() => {
  const players = ['--level', 'admiral', '--bot', scripted(), '--bot', scripted('exit=1 at=4')];
  duels = savedBy('duel', ...players, ...tinyRules(), '--games', '2');
  solos = savedBy('arena', '--bot', scripted('exit=1 at=6'), '--games', '1');
});

async function browserWith(...texts) {
  const { loadPage, otherTab: library } = openBrowser();
  const report = unwrap(await importFiles(library, texts.map(fileOf)));
  return { loadPage, library, report };
}

test('every saved game is taken in, and only once', async () => {
  const { report, library } = await browserWith(duels, solos, duels);
  expect(report.refusals).toEqual([]);
  expect(unwrap(await library.listAll())).toHaveLength(7);
});

test.each([
  ['a level and a bot', () => JSON.parse(duels).games[0]],
  ['two bots, and a forfeit', () => JSON.parse(duels).games[5]],
  ['the arena', () => JSON.parse(solos).games[0]],
])('a game of %s replays and is reviewed', async (_, pick) => {
  const { id, moves } = pick();
  const { loadPage } = await browserWith(duels, solos);
  const { user } = renderApp(`/game/${id}`, loadPage());
  await findGrid();
  const shotsOnPage = () => screen.queryAllByLabelText(/^[A-J]\d+, (miss|hit|sunk)/).length;
  const slider = await screen.findByLabelText('Replay', { selector: 'input' });
  expect([slider.max, shotsOnPage() > 0]).toEqual([`${moves.length}`, true]);
  fireEvent.change(slider, { target: { value: 0 } });
  await waitFor(() => expect(shotsOnPage()).toBe(0));
  fireEvent.change(slider, { target: { value: moves.length } });
  await press(user, 'Review');
  await screen.findByText('Show the sum');
});

test('none counts as the player’s own, and it is the mark that keeps it so', async () => {
  const [game] = JSON.parse(savedBy('duel', '--bot', scripted(), '--level', 'admiral', '--games', '1')).games;
  const winOverAdmiral = JSON.stringify({ ...game, moves: game.moves.slice(0, 6), resigned: 1 });
  // The player has got as far as the Admiral, so a win over it would earn a star.
  const earned = winOver(STAGE_IDS.at(-2), 1);
  const notes = { accuracy: 0.5, mistakes: [{ index: 0, cost: 1, reason: 'edge' }] };

  async function whatCounts(texts) {
    const { library } = await browserWith(...texts);
    for (const { id } of unwrap(await library.listAll())) await library.noteReview(id, notes);
    await library.adoptAll([checked(earned)]);
    const own = unwrap(await library.listOwn());
    const series = seriesKey(YOU, 'admiral', CLASSIC);
    return {
      statistics: own.some(({ id }) => id !== earned.id),
      stars: standingsOf(own).at(-1).stars.win,
      practice: (await readQueue(testServices({ library }))).some((source) => 'gameId' in source),
      scouting: unwrap(await library.showings()).some(({ gameId }) => gameId !== earned.id),
      learning: unwrap(await library.recall({ series, before: Date.now() + HOUR })).length > 0,
    };
  }

  const saved = [duels, solos, winOverAdmiral];
  const unmarked = saved.map((text) => text.replaceAll('"shared":true,', ''));
  const all = (is) => ({ statistics: is, stars: is, practice: is, scouting: is, learning: is });
  expect([await whatCounts(saved), await whatCounts(unmarked)]).toEqual([all(false), all(true)]);
});

test('Statistics lists them apart', async () => {
  const { loadPage } = await browserWith(duels, solos);
  const { user } = renderApp('/games', loadPage());
  await user.click(await screen.findByRole('radio', { name: 'Statistics' }));
  await screen.findByRole('heading', { name: 'Shared Battleship replays' });
  expect(screen.queryByRole('heading', { name: 'Battleship' })).toBeNull();
});
