import { screen, waitFor } from '@testing-library/react';
import { cellName } from '@/lib/coordinates';
import { openLibrary } from '@/services/library/openLibrary';
import { paths } from '@/store/routes';
import { freshBrowser } from '../support/library';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { button, cell, renderApp, stateOf, status } from '../support/renderApp';
import { testStore } from '../support/store';

const findText = (text) => waitFor(() => expect(status()).toHaveTextContent(text), { timeout: 10_000 });

test('an imported game’s needless guess leads from its review to practice, and back', async () => {
  const library = openLibrary(freshBrowser()());
  const game = play(fieldWith(7, 1, 'B1', 'G1'), 'open A1', 'open C1', 'open G1');
  const record = mineRecordOf(game, { imported: true });
  await library.adopt(checked(record));
  const { user, store } = renderApp(paths.review(paths.game(record.id)), testStore({ library }));
  const link = await screen.findByText('Practise this mistake', {}, { timeout: 10_000 });
  await waitFor(async () => expect((await library.summaryOf(record.id)).value.needlessGuesses).toEqual([2]));
  await user.click(link);
  await findText('Find a safe cell');

  // The board is mirrored, so cells are counted from the end that is open.
  const isMirrored = store.getState().practice.drill.played === 'A1';
  const [first, third, safe, guessed] = [0, 2, 3, 6].map((place) =>
    cellName(game.rules, isMirrored ? 6 - place : place),
  );
  await user.click(cell(guessed, 'Minefield'));
  await findText(`${guessed} would be a guess The chance of a mine there is 33%.`);
  expect(stateOf(safe, 'Minefield')).toBe('covered');

  await user.click(cell(safe, 'Minefield'));
  await findText(`Yes! ${safe} is safe`);
  expect([first, third].map((name) => stateOf(name, 'Minefield'))).toEqual(
    Array(2).fill('1, part of the proof'),
  );
  expect(screen.getByText('See it in the game’s review')).toHaveAttribute(
    'href',
    expect.stringMatching(/review&step=2$/),
  );
  await user.click(button('Next'));
  await findText('You solved 0 of 1');
});
