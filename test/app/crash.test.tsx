import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Provider } from 'react-redux';
import { ErrorBoundary } from '@/app/App';
import { parseRecord } from '@/formats/record/files';
import { unwrap } from '@/lib/result';
import { download } from '@/services/files';
import { fireEach, started, testStore } from '../support/store';

jest.mock('@/services/files', () => ({
  ...jest.requireActual('@/services/files'),
  download: jest.fn(),
}));

function Broken() {
  throw new Error('The screen broke.');
}

it('offers the game as a file after a crash', async () => {
  const store = testStore();
  store.dispatch(started());
  fireEach(store, ['A1', 'B1']);
  render(
    <Provider store={store}>
      <ErrorBoundary place="/">
        <Broken />
      </ErrorBoundary>
    </Provider>,
    { onCaughtError() {} },
  );
  expect(screen.getByRole('alert')).toHaveTextContent('The screen broke.');
  await userEvent.click(await screen.findByText('Export the game', {}, { timeout: 10_000 }));
  await userEvent.click(screen.getByText('Export anyway'));
  expect(unwrap(parseRecord(download.mock.calls[0][1])).game.shots).toEqual(store.getState().shots);
});
