import { fireEvent, screen, waitFor } from '@testing-library/react';
import { battlePictures } from '@/features/battleship/picture/battlePictures';
import { makeLink } from '@/formats/link/link';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { recordOpened } from '@/store/game/record';
import { rootReducer } from '@/store/rootReducer';
import { press } from '../support/browser';
import { longGame } from '../support/finishedGames';
import { duel, fire, shipsOf } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, recordOf } from '../support/records';
import { renderApp, status } from '../support/renderApp';
import { say } from '../support/words';

const SMALL = { ...CLASSIC, width: 4, height: 4, ships: shipsOf(2, 2) };

function againstCaptain(record) {
  const [own, other] = record.seats;
  return { ...record, mode: 'versus', seats: [own, { ...other, name: 'Captain', level: 'captain' }] };
}

/** A board's own name is fixed, for scripts and screen readers. */
function wordsOnPage() {
  const labelled = [...document.querySelectorAll('[aria-label]:not([role="grid"])')];
  const texts = [...document.querySelectorAll('body *')].filter((each) => each.children.length === 0);
  return [
    document.title,
    status().textContent,
    ...texts.map((each) => each.textContent),
    ...labelled.map((each) => each.getAttribute('aria-label')),
  ];
}

const expectNoYou = () => expect(wordsOnPage().filter((words) => /\byour?\b/i.test(words))).toEqual([]);

test.each([
  ['a duel', () => againstCaptain(longGame(1, false, SMALL))],
  ['a duel in salvo', () => againstCaptain(longGame(2, false, { ...SMALL, salvo: true }))],
  ['two players', () => longGame(3, false, { ...SMALL, shootAgain: true })],
  ['a solo game', () => longGame(4, true, SMALL)],
  ['a lost minefield', () => mineRecordOf(play(fieldWith(4, 1, 'B1'), 'open A1', 'open B1'))],
  ['a lucky minefield', () => mineRecordOf(play(fieldWith(2, 2, 'A1'), 'open B2', 'open B1', 'open A2'))],
])('a replay of %s never says “you”, at any step or in the menu', async (_, record) => {
  const { user } = renderApp(`/replay/${unwrap(makeLink(record()))}`);
  const slider = await screen.findByLabelText('Replay', { selector: 'input' });
  await waitFor(() => expect(status()).not.toHaveTextContent('Game over'));
  for (const step of range(Number(slider.max) + 1)) {
    fireEvent.change(slider, { target: { value: step } });
    expectNoYou();
  }
  await press(user, 'Options');
  expectNoYou();
  expect(screen.queryByLabelText(/^Team.* name/)).toBeNull();
});

test('the image of a lost duel says whose board it shows', () => {
  const game = duel();
  fire(game, 'A1');
  const state = rootReducer(
    undefined,
    recordOpened(checked(againstCaptain(recordOf(game, { resigned: 0 })))),
  );
  expect(battlePictures.posterOf(say, state).caption).toBe('Captain’s ships, and Blue Team’s shots at them');
});
