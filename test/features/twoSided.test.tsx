import { act, fireEvent, screen } from '@testing-library/react';
import { checkLayout } from '@/rules/battleship/placement';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { fleetArranged, playerResigned } from '@/store/battleship/events';
import { layoutOf, SAMPLE } from '../support/games';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { started, testStore } from '../support/store';

const OWN = 'Your fleet';
const STACKED = layoutOf('A5h A6h A7h A8h A9h');

async function inGame(choice) {
  const store = testStore();
  store.dispatch(started(choice));
  const app = renderApp(`/game/${store.getState().board.id}`, store);
  await findGrid();
  return app;
}

describe('placement', () => {
  async function placing(rules = 'classic', draft = SAMPLE) {
    const app = renderApp(`/versus?level=cadet&rules=${rules}`);
    await findGrid(OWN);
    act(() => app.store.dispatch(fleetArranged({ seat: 0, draft })));
    const type = (line) => app.user.type(screen.getByLabelText('Type a placement'), `${line}{Enter}`);
    return { ...app, type, draft: () => app.store.getState().fleet.drafts[0] };
  }

  test('a tap picks a ship up and a tap puts it down', async () => {
    const { user, draft } = await placing();
    await user.click(cell('B1', OWN));
    await user.click(cell('A7', OWN));
    expect(draft()[4]).toEqual({ at: 'A7', direction: 'h' });
    expect(stateOf('B7', OWN)).toBe('ship destroyer, selected');
  });

  test('with no ship selected, moving and rotating change nothing', async () => {
    const { user, draft } = await placing();
    await user.click(cell('A7', OWN));
    await user.click(button('Rotate'));
    expect(draft()).toEqual(SAMPLE);
  });

  test('picking up the carrier, then Random, then open water leaves five legal ships', async () => {
    const { user, draft } = await placing();
    await user.click(cell('C10', OWN));
    await user.click(button('Random'));
    const random = draft();
    await user.click(screen.getAllByLabelText(/, water$/)[0]);
    expect(draft()).toBe(random);
    expect(checkLayout(CLASSIC, draft()).ok).toBe(true);
  });

  test('a ship along the edge turns and slides to fit', async () => {
    const { user, draft } = await placing();
    await user.click(cell('E10', OWN));
    await user.click(button('Rotate'));
    expect(draft()[0]).toEqual({ at: 'C6', direction: 'v' });
  });

  test.each([
    ['carrier h H1', 'The carrier is off the board.'],
    ['I3 v destroyer', 'The destroyer overlaps the cruiser.'],
  ])('%j is refused with its reason', async (line, reason) => {
    const { type, draft } = await placing();
    await type(line);
    expect(status()).toHaveTextContent(reason);
    expect(draft()).toEqual(SAMPLE);
  });

  test('where ships may not touch, A1–B1 and C2–D2 are refused', async () => {
    const { type } = await placing('russian', Array(10).fill(null));
    await type('destroyer 1 h A1');
    await type('destroyer 2 h C2');
    expect(status()).toHaveTextContent('The 2nd destroyer touches the 1st destroyer.');
  });

  test('Clear, one ship by keyboard, Place the rest, and Start', async () => {
    const { user, store } = await placing();
    await user.click(button('Clear'));
    await user.click(button('Start'));
    expect(status()).toHaveTextContent('The carrier is not placed yet.');
    act(() => cell('A1', OWN).focus());
    await user.keyboard('{ArrowRight}r{Enter}');
    await user.click(button('Place the rest'));
    await user.click(button('Start'));
    await findGrid();
    expect(store.getState().fleet.layouts[0][0]).toEqual({ at: 'B1', direction: 'v' });
    expect(status()).toHaveTextContent('Your turn');
  });
});

test('a salvo is marked, unmarked and fired together, and only then told', async () => {
  const { user, store } = await inGame({ mode: 'hotseat', rules: SALVO });
  for (const name of ['B1', 'E5', 'A1', 'E5', 'J8', 'J9']) await user.click(cell(name));
  expect([stateOf('A1'), stateOf('E5')]).toEqual(['targeted', 'unknown']);
  await user.click(button('Fire 4/5'));
  expect(status()).toHaveTextContent('This turn needs 5 targets, not 4.');
  await user.click(screen.getByLabelText('Keyboard'));
  await user.type(screen.getByLabelText('Type a target'), 'j10{Enter}{Enter}');

  expect(
    store
      .getState()
      .shots.map(({ cell, turn }) => cell + ':' + turn)
      .join(' '),
  ).toBe('B1:1 A1:1 J8:1 J9:1 J10:1');
  expect(status()).toHaveTextContent(
    'Owls: 2 hits, 3 misses, sunk destroyer. Foxes is next. B1, hit. A1, sunk destroyer. J8, miss.',
  );
  expect((await findGrid()).parentElement.querySelectorAll('.latest')).toHaveLength(5);
});

test('two players see their result, then a hand-over, and never the other’s ships', async () => {
  const { user } = await inGame({ mode: 'hotseat', layouts: [SAMPLE, STACKED] });
  const shipCells = () =>
    screen.queryAllByLabelText(/, ship /).map((each) => each.getAttribute('aria-label').split(',')[0]);

  await user.click(cell('A9'));
  expect(status()).toHaveTextContent('Hit at A9 Owls fired at A9: hit. Foxes is next.');
  await user.click(button('Pass the device'));
  expect(status()).toHaveTextContent('Pass the device to Foxes');
  expect(document.querySelector('[role="grid"]')).toBeNull();

  await user.click(button('I’m ready'));
  fireEvent.change(screen.getByLabelText('Replay'), { target: { value: 0 } });
  expect(shipCells()).toHaveLength(17);
  expect(shipCells().filter((name) => !/^[A-E][5-9]$/.test(name))).toEqual([]);
  expect((await findGrid()).parentElement.querySelector('svg')).toBeNull();
});

test('a loss is unmistakable, and shows the enemy’s surviving ships', async () => {
  const { store } = await inGame({ mode: 'versus', layouts: [SAMPLE, STACKED] });
  expect(stateOf('A5')).toBe('unknown');
  await act(async () => store.dispatch(playerResigned({ seat: 0 })));
  expect(status()).toHaveTextContent('You lost to the Captain');
  expect(stateOf('A5')).toBe('ship carrier');
});

test('a team can be renamed in mid-game, and its name stays text', async () => {
  const { user, store } = await inGame({ mode: 'versus' });
  await user.click(screen.getByLabelText('Options'));
  const field = await screen.findByLabelText('Team name');
  await user.clear(field);
  expect(screen.getByText(/^A team name has 1 to 30 characters\./)).toBeInTheDocument();
  await user.type(field, '<b>夜</b>');
  expect(status()).toHaveTextContent('Your turn, <b>夜</b>');
  expect(store.getState().settings.teamNames[0]).toBe('<b>夜</b>');
});
