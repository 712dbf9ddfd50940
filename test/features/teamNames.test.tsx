import { screen } from '@testing-library/react';
import { settingsChanged } from '@/store/settings';
import { button, findGrid, renderApp } from '../support/renderApp';
import { testStore } from '../support/store';

async function typing(keys) {
  const store = testStore();
  const { user } = renderApp('/', store);
  await user.click(button(/^Rules and names/));
  await user.click(await screen.findByLabelText('Team name'));
  await user.keyboard(keys);
  await user.tab();
  return store.getState().settings.teamNames;
}

const ERASE = '{Backspace>9/}';

test.each([
  ['emptied', ERASE, '1 to 30 characters'],
  ['too long', 'x'.repeat(22), '1 to 30 characters'],
  ['the other team’s', `${ERASE}red team`, 'The other team has that name'],
])('a name that is %s is not taken in part, and the field says so', async (_, keys, reason) => {
  expect(await typing(keys)).toEqual(['Blue Team', 'Red Team']);
  expect(screen.getByText(new RegExp(reason))).toHaveTextContent('This team is still Blue Team.');
});

test('two teams that were stored under one name start the game under two', async () => {
  const store = testStore();
  store.dispatch(settingsChanged({ teamNames: ['Red Team', 'red team'] }));
  renderApp('/hotseat', store);
  await findGrid('Your fleet');
  expect(store.getState().board.seats.map(({ name }) => name)).toEqual(['Red Team', 'Blue Team']);
});
