import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { App } from '@/app/App';
import { settingsChanged } from '@/store/settings';
import { languageOf } from '@/words/languages';
import pseudo from '@/words/pseudo';
import { testStore } from './store';
import { readTranslations } from './translations';

// So that no test's time goes on compiling the screens of a game.
beforeAll(() => import('@/app/GameScreen'), 120_000);

/** The whole app at a route, with a user to drive it. */
export function renderApp(route, store = testStore()) {
  history.replaceState(null, '', `#${route}`);
  return { store, user: userEvent.setup(), ...render(<App store={store} />) };
}

/** The same in another language, once that has loaded, with its words. */
export async function renderIn(language, route, store = testStore()) {
  store.dispatch(settingsChanged({ language }));
  const app = renderApp(route, store);
  await waitFor(() => expect(document.querySelector('header')).not.toBeNull(), { timeout: 10_000 });
  const translation = readTranslations().find(({ tag }) => tag === language) ?? pseudo;
  return { ...app, say: languageOf(language, translation, true).say };
}

// By label and not by role, which takes jsdom a second for a hundred cells.
export const findGrid = (name = 'Enemy waters') =>
  screen.findByLabelText(name, { selector: '[role="grid"]' }, { timeout: 10_000 });

export const cell = (name, grid = 'Enemy waters') =>
  within(screen.getByLabelText(grid, { selector: '[role="grid"]' })).getByLabelText(new RegExp(`^${name},`));

export const stateOf = (name, grid?) =>
  cell(name, grid)
    .getAttribute('aria-label')
    .slice(name.length + 2);

export const status = () => screen.getByRole('status');

export const button = (name) => screen.getByRole('button', { name });
