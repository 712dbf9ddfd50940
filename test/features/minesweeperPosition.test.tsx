import { act, screen, waitFor } from '@testing-library/react';
import { paths } from '@/store/routes';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';

const mine = (name) => cell(name, 'Minefield');
const findState = (name, state) => waitFor(() => expect(stateOf(name, 'Minefield')).toBe(state));
const findAddress = (text) => waitFor(() => expect(location.hash).toBe(`#${paths.position(text)}`));

async function openPosition(text) {
  const app = renderApp(paths.position(text));
  await findGrid('Minefield');
  return app;
}

it('follows each edit with its odds and its address, and takes them back in turn', async () => {
  const { user } = await openPosition('3x2x1-HHH-HHH');
  await user.click(mine('A1'));
  await findState('B2', 'covered, 33% risk');
  await findAddress('3x2x1-1HH-HHH');

  await user.click(button('One mine more'));
  await findState('C2', 'covered, 50% risk');
  act(() => mine('C1').focus());
  await user.keyboard('m');
  await findAddress('3x2x2-1HX-HHH');
  await findState('C2', 'covered, safe, advised');

  await user.keyboard('{Control>}z{/Control}');
  await findAddress('3x2x2-1HH-HHH');
  await user.click(button('Undo'));
  await user.click(button('Undo'));
  await findAddress('3x2x1-HHH-HHH');
  expect(button('Undo')).toBeDisabled();
});

it('keeps an impossible position on the board, to be mended', async () => {
  const { user } = await openPosition('4x1x1-1H0H');
  await findState('C1', '0, impossible');
  expect(status()).toHaveTextContent('The numbers at A1 and C1 cannot both be right.');
  act(() => mine('C1').focus());
  await user.keyboard('1');
  await waitFor(() => expect(status()).toHaveTextContent('D1 is safe'));
});

it('begins a blank one, and refuses a count of mines that it cannot hold', async () => {
  const { user } = renderApp(paths.position());
  await user.click(await screen.findByRole('button', { name: 'Beginner' }));
  await findGrid('Minefield');
  await findAddress(`9x9x10${'-HHHHHHHHH'.repeat(9)}`);
  await user.type(screen.getByLabelText('Mines'), '0{Enter}');
  expect(status()).toHaveTextContent('takes from 1 to 80 mines');
  expect(screen.getByLabelText('Mines')).toHaveValue('10');
});
