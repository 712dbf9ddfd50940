import { screen } from '@testing-library/react';
import { shipName } from '@/words/names';
import { findGrid, renderIn } from '../support/renderApp';

test('a default team name shows in words, and is an id unless it is changed', async () => {
  const { say, store, user } = await renderIn('ar-XB', '/');
  const storedName = () => store.getState().settings.teamNames[0];
  await user.click(screen.getByText(say('home.setUp')));
  const field = screen.getByLabelText(say('setUp.teamName'));
  expect(field).toHaveValue(say('team.blue'));

  await user.type(field, '!');
  expect(storedName()).toBe(`${say('team.blue')}!`);
  await user.keyboard('{Backspace}');
  expect(storedName()).toBe('Blue Team');

  await user.clear(field);
  await user.paste(say('team.red'));
  expect(field).toBeInvalid();
  expect(storedName()).toBe('Blue Team');
});

test('a ship is placed by typing its name as it is shown', async () => {
  const { say, user } = await renderIn('ar-XB', '/hotseat');
  await findGrid(say('battle.yourFleet'));
  const ship = shipName(say, 'submarine');
  await user.click(screen.getByText(say('placing.clear')));
  await user.type(screen.getByLabelText(say('placing.type')), `${ship} v B3{Enter}`);
  expect(screen.getByRole('status')).toHaveTextContent(
    say('placing.placed', { ship, direction: 'v', cell: 'B3' }),
  );
});
