import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { CLASSIC, RUSSIAN, SALVO } from '@/rules/battleship/presets';
import { settingsChanged } from '@/store/settings';
import { follow, openBrowser, press } from '../support/browser';
import { button, cell, findGrid, renderApp, stateOf } from '../support/renderApp';

describe('sound', () => {
  const offer = () => screen.queryByRole('button', { name: 'Turn on sound' });
  const speaker = () => screen.getByRole('switch', { name: 'Sound' });

  async function visit(browser, route) {
    cleanup();
    const page = renderApp(route, browser.loadPage());
    await findGrid();
    return page;
  }

  test('is offered in the first game, and still after a reload', async () => {
    const browser = openBrowser();
    const { user } = await visit(browser, '/solo/sample');
    await user.click(cell('A1'));
    expect(offer()).toBeVisible();
    await waitFor(async () => expect((await browser.otherTab.listOwn()).value).toHaveLength(1));
    await visit(browser, location.hash.slice(1));
    expect(offer()).toBeVisible();
  });

  test('is not offered in the second game', async () => {
    const { user } = await visit(openBrowser(), '/solo/sample');
    await user.click(cell('A1'));
    location.hash = '#/solo';
    await waitFor(() => expect(stateOf('A1')).toBe('unknown'));
    expect(offer()).toBeNull();
    expect(speaker()).not.toBeChecked();
  });

  test('comes on with one press, and is not offered again when it is switched off', async () => {
    const { user } = await visit(openBrowser(), '/solo/sample');
    await user.click(offer());
    expect(speaker()).toBeChecked();
    await user.click(speaker());
    expect(offer()).toBeNull();
  });

  test('is not offered in a replay, which leaves the offer for the first game', async () => {
    const browser = openBrowser();
    await visit(browser, '/replay/sample');
    expect(offer()).toBeNull();
    await visit(browser, '/solo');
    expect(offer()).toBeVisible();
  });
});

describe('another shot after a hit', () => {
  async function switchedAtHome(rules) {
    const store = openBrowser().loadPage();
    store.dispatch(settingsChanged({ rules }));
    const { user } = renderApp('/', store);
    await user.click(screen.getByRole('switch', { name: 'Another shot after a hit' }));
    return { user, store };
  }

  test.each([
    ['Classic', CLASSIC, true],
    ['Classic', SALVO, true],
    ['Russian', RUSSIAN, false],
  ])('is one tap on the home page, and the rules are still %s', async (name, rules, shootAgain) => {
    const { user, store } = await switchedAtHome(rules);
    expect(button(/^Rules and names/)).toHaveTextContent(`${name} ·`);
    await user.click(button('Play the computer'));
    await findGrid('Your fleet');
    expect(store.getState().board.options).toMatchObject({ shootAgain, salvo: false });
  });

  test('leaves a solo game Classic, so that it counts with the others', async () => {
    const { user, store } = await switchedAtHome(CLASSIC);
    await user.click(button(/^Solo/));
    await findGrid();
    expect(store.getState().board.options.shootAgain).toBe(false);
  });
});

test('one tap opens a finished sample in the inspector, and it is nobody’s own game', async () => {
  const { loadPage, otherTab } = openBrowser();
  const { user } = renderApp('/', loadPage());
  await follow(user, /^For developers/);
  const actions = await screen.findByLabelText('Actions', { selector: 'ol' });
  expect(stateOf('A1')).toBe('sunk destroyer');
  await user.click(within(actions).getByLabelText(/^Skip .* B1$/));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^hit/));

  await press(user, 'Close the inspector');
  expect(screen.queryByLabelText('Actions')).toBeNull();
  await follow(user, 'Hindsight');
  await screen.findByRole('button', { name: /^How to play New here/ });
  expect((await otherTab.list()).value.games).toEqual([]);
});
