import { act, screen, waitFor } from '@testing-library/react';
import { settingsChanged } from '@/store/settings';
import { SAMPLE_CELLS } from '../support/games';
import { button, findGrid, renderApp, renderIn } from '../support/renderApp';
import { fireEach } from '../support/store';

const firedAt = (store) => store.getState().shots.map(({ cell }) => cell);

test('the page takes the words and direction of its language, and the board and track stay left to right', async () => {
  const { say } = await renderIn('ar', '/solo/sample');
  const slider = await screen.findByLabelText(say('timeline.slider'), {}, { timeout: 10_000 });

  expect(document.documentElement).toMatchObject({ lang: 'ar', dir: 'rtl' });
  expect(screen.queryByLabelText('Options')).toBeNull();
  for (const part of [slider, document.querySelector('[role="grid"]')]) {
    expect(part.closest('[dir]')).toHaveAttribute('dir', 'ltr');
  }
});

test('the browser chooses the language, and Options overrides it in the middle of a game', async () => {
  const languages = jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['fr', 'es-MX', 'en']);
  const manifest = Object.assign(document.createElement('link'), { rel: 'manifest' });
  document.head.append(manifest);
  const { store, user } = renderApp('/solo/sample');
  await user.click(await screen.findByLabelText('Opciones', { selector: ':enabled' }, { timeout: 10_000 }));
  expect(manifest).toHaveAttribute('href', 'manifest.es.webmanifest');
  act(() => fireEach(store, ['A1']));

  await user.selectOptions(screen.getByRole('combobox', { name: 'Idioma' }), 'English');
  expect(screen.getByRole('combobox', { name: 'Language' })).toHaveFocus();
  expect(document.documentElement).toMatchObject({ lang: 'en', dir: 'ltr' });
  expect(manifest).toHaveAttribute('href', 'manifest.webmanifest');
  expect(screen.getByLabelText(/^A1, hit/)).toBeInTheDocument();
  languages.mockRestore();
});

test('a language that cannot be fetched leaves English, and says so', async () => {
  jest.doMock('@/words/translations/zh-Hans.json', () => {
    throw new Error('offline');
  });
  const { user } = renderApp('/');
  await user.click(button('Options'));
  await user.selectOptions(screen.getByRole('combobox', { name: 'Language' }), 'zh-Hans');
  expect(await screen.findByRole('alert')).toHaveTextContent('That language could not be loaded.');
  expect(document.documentElement.lang).toBe('en');
});

describe('in Russian', () => {
  function latinCells() {
    const labels = [...document.querySelectorAll('[aria-label]')].map((part) =>
      part.getAttribute('aria-label'),
    );
    return [document.body.textContent, ...labels].join(' ').match(/[A-Z]\d+/g);
  }

  async function sampleGame() {
    const app = await renderIn('ru', '/solo/sample');
    await screen.findByLabelText(/^К10,/, {}, { timeout: 10_000 });
    return app;
  }

  test('cells are typed as the board shows them, and stored by their Latin names', async () => {
    const { store, user, say } = await sampleGame();
    // The last is a Latin B, which looks like the third column and would be the second.
    await user.keyboard('б7{Enter}В7{Enter}к10{Enter}B8{Enter}');
    expect(firedAt(store)).toEqual(['B7', 'C7', 'J10']);
    expect(screen.getByRole('status')).toHaveTextContent(say('problem.unreadable-cell.otherLetters'));
  });

  test('no Latin cell shows in a game or its review, until the switch is turned off', async () => {
    const { store, user, say } = await sampleGame();
    act(() => fireEach(store, ['J10', 'J9', 'H8', ...SAMPLE_CELLS]));
    await user.click(await screen.findByText(say('battleResult.review'), { selector: 'button' }));
    await user.click(await screen.findByText(say('review.showSum'), {}, { timeout: 20_000 }));
    expect(latinCells()).toBeNull();

    act(() => store.dispatch(settingsChanged({ ownColumns: false })));
    await waitFor(() => expect(screen.getAllByLabelText(/^J10,/)).not.toEqual([]));
  });

  test.each(['/versus?level=cadet', '/analysis'])('no Latin cell shows at %s', async (route) => {
    const { user } = await renderIn('ru', route);
    await user.click(await screen.findByLabelText(/^К10,/, {}, { timeout: 10_000 }));
    expect(latinCells()).toBeNull();
  });
});

test('a cell may be typed in Arabic digits', async () => {
  const { store, user } = renderApp('/solo/sample');
  await findGrid();
  await user.keyboard('b٧{Enter}');
  expect(firedAt(store)).toEqual(['B7']);
});
