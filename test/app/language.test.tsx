import { render, screen } from '@testing-library/react';
import { App } from '@/app/App';
import { loadLanguage } from '@/words/languages';
import '../support/renderApp';
import { testStore } from '../support/store';

test('the page takes the words and direction of its language, and the board and track stay left to right', async () => {
  const language = await loadLanguage(['ar-XB']);
  history.replaceState(null, '', '#/solo/sample');
  render(<App store={testStore()} language={language} />);
  const slider = await screen.findByLabelText(language.say('timeline.slider'), {}, { timeout: 10_000 });

  expect(document.documentElement).toMatchObject({ lang: 'ar-XB', dir: 'rtl' });
  expect(document.title).toContain(language.say('page.appName'));
  expect(screen.queryByLabelText('Options')).toBeNull();
  for (const part of [slider, document.querySelector('[role="grid"]')]) {
    expect(part.closest('[dir]')).toHaveAttribute('dir', 'ltr');
  }
});
