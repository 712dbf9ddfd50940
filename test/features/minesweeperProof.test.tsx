import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { parseMineText, positionText } from '@/formats/minefield';
import { openLibrary } from '@/services/library/openLibrary';
import { paths } from '@/store/routes';
import { freshBrowser } from '../support/library';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { button, cell, findGrid, renderApp } from '../support/renderApp';
import { testStore } from '../support/store';

const dialog = () => within(screen.getByRole('dialog'));
const findStep = (text) => waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent(text));
const labelOf = (name) =>
  dialog()
    .getByLabelText(new RegExp(`^${name},`))
    .getAttribute('aria-label');
const press = (user, name) => user.click(dialog().getByRole('button', { name }));
const askWhy = async (user) =>
  user.click(await screen.findByRole('button', { name: 'Why?' }, { timeout: 10_000 }));

async function open(game, pathOf) {
  const library = openLibrary(freshBrowser()());
  const record = mineRecordOf(game);
  await library.adopt(checked(record));
  const page = renderApp(pathOf(paths.game(record.id)), testStore({ library }));
  await findGrid('Minefield');
  return page;
}

/** G1 is a mine by F1, so H1 is satisfied, and I1 is safe. */
const nearlyDone = () => play(fieldWith(12, 1, 'G1', 'L1'), 'open A1', 'open H1');

test('a review shows a step at a time why a cell was safe, and then why the one played was a mine', async () => {
  const { user } = await open(play(nearlyDone(), 'open G1'), paths.review);
  await askWhy(user);
  await findStep('Step 1 of 2 The 1 at F1 touches only one cell that could hide a mine, so G1 is a mine.');
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Why is I1 safe?');
  expect(['F1', 'G1', 'I1'].map(labelOf)).toEqual([
    'F1, 1, part of the proof',
    'G1, covered, certain mine, found in this step',
    'I1, covered',
  ]);
  expect(dialog().queryByLabelText(/^A1,/)).toBeNull();

  await press(user, 'Next');
  await findStep('The 1 at H1 already touches its mine, so I1 is safe.');
  expect(['F1', 'G1', 'I1'].map(labelOf)).toEqual([
    'F1, 1',
    'G1, covered, certain mine',
    'I1, covered, safe, found in this step',
  ]);
  await press(user, 'Back');
  await press(user, 'Back');
  await findStep('Step 1 of 2');

  await press(user, 'Next');
  await press(user, 'Why G1?');
  await screen.findByRole('dialog', { name: 'Why is G1 a mine?' });
  await press(user, 'Done');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a hint has Why? until the next move', async () => {
  const { user } = await open(nearlyDone(), (path) => path);
  expect(screen.queryByRole('button', { name: 'Why?' })).toBeNull();
  await user.click(button('Hint'));
  await askWhy(user);
  await findStep('Step 1 of 2');
  await press(user, 'Close');
  fireEvent.click(cell('I1', 'Minefield'));
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Why?' })).toBeNull());
});

test('a position that was set up names its pattern, and stripes the cells that two numbers share', async () => {
  const { user } = renderApp(paths.position(positionText(parseMineText('5x2x3\nHHHHH\n11HHH').value)));
  await askWhy(user);
  await findStep('The 1-1 pattern');
  expect(['A1', 'B1'].map(labelOf)).toEqual(['A1, covered, striped', 'B1, covered, striped']);
});
