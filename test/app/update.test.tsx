import { screen, waitFor } from '@testing-library/react';
import { createSeats, writeSession } from '@/services/api/storedSecrets';
import { localValues } from '@/services/localValues';
import { noteUpdate, switchToNewest } from '@/services/offline';
import { openBrowser } from '../support/browser';
import { renderApp } from '../support/renderApp';

// It never ends, since jsdom cannot reload.
jest.mock('@/services/offline', () => ({
  ...jest.requireActual('@/services/offline'),
  switchToNewest: jest.fn(() => new Promise(() => {})),
}));

afterEach(() => {
  jest.restoreAllMocks();
  jest.mocked(switchToNewest).mockClear();
  for (const key of localValues.refusedKeys()) localValues.write(key, null);
});

async function updateAfter(writeToFullStorage) {
  const store = openBrowser().loadPage();
  noteUpdate();
  const { user } = renderApp('/', store);
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  writeToFullStorage();
  const press = async (name) => user.click(await screen.findByRole('button', { name }));
  await press('Update');
  return press;
}

const seat = { id: 'match', owner: null, secret: 's', standing: 'live', since: 0, enemy: null } as const;

test.each([
  ['a seat', () => createSeats(localValues).add(seat), 'you cannot finish it'],
  [
    'the session',
    () => writeSession(localValues, { token: 't', email: 'owl@example.org' }, null),
    'sign in again',
  ],
  ['a setting', () => localValues.write('settings', { pace: 'slow' }), 'such as settings'],
])('Update asks before it loses %s that storage refused', async (_, write, warning) => {
  const press = await updateAfter(write);
  expect(await screen.findByRole('dialog')).toHaveTextContent(warning);
  await press('Cancel');
  expect(switchToNewest).not.toHaveBeenCalled();
  await press('Update');
  await press('Update anyway');
  await waitFor(() => expect(switchToNewest).toHaveBeenCalled());
});

test('Update asks nothing if storage only refused to clear a value', async () => {
  await updateAfter(() => writeSession(localValues, null, null));
  await waitFor(() => expect(switchToNewest).toHaveBeenCalled());
});
