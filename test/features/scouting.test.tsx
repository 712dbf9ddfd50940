import { act, screen, waitFor, within } from '@testing-library/react';
import { unwrap } from '@/lib/result';
import { tasks } from '@/services/engine/tasks';
import { openLibrary } from '@/services/library/openLibrary';
import { battleOpened, fleetArranged } from '@/store/battleship/events';
import { selectSeenFleets } from '@/store/battleship/scouting';
import { selectRecord } from '@/store/game/record';
import { layoutOf } from '../support/games';
import { EDGE_FLEETS, hidingOnEdges, hotseat, HOUR, match, versus } from '../support/hiders';
import { freshBrowser } from '../support/library';
import { checked } from '../support/records';
import { button, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { started, testStore } from '../support/store';

jest.setTimeout(60_000);
beforeAll(() => import('@/features/battleship/scouting/ScoutingScreen'), 120_000);

const SLOW = { timeout: 20_000 };
const find = (text) => screen.findByText(text, {}, SLOW);
const ON_EDGES = layoutOf('D1h A6v J7v C10h J2v');
const INLAND = layoutOf('C2h B4v H5v D8h E5h');

async function open(route, records, services = {}) {
  const library = openLibrary(freshBrowser()());
  unwrap(await library.adoptAll(records.map(checked)));
  return renderApp(route, testStore({ library, ...services }));
}
const arrange = (store, draft, seat = 0) => act(() => void store.dispatch(fleetArranged({ seat, draft })));
const draftOf = (store, seat = 0) => store.getState().fleet.drafts[seat];

describe('Scouting', () => {
  it('offers a game while there is nobody to scout', async () => {
    const { user } = await open('/scouting', []);
    await find(/Finish a game against the computer or a friend/);
    await user.click(button('Play the computer'));
    await findGrid('Your fleet');
  });

  it('maps and tells the last opponent’s habit, and claims none for a random hider', async () => {
    const { user } = await open(
      '/scouting',
      hidingOnEdges((game) => match(game, 'Foxes'), 1),
    );
    expect((await find('Along the edges.')).parentElement.textContent).toMatch(
      /^Along the edges\. 22 of 25 ships\. By chance it would be [56]\.$/,
    );
    expect(stateOf('A1', 'Foxes: hiding places')).toBe('a ship in 2 of 5 games');
    await user.click(screen.getByLabelText('First shots'));
    expect(stateOf('B2', 'Foxes: first shots')).toBe('fired at early in 5 of 5 games');

    await user.selectOptions(screen.getByLabelText('Player'), 'You');
    await findGrid('Where you fire first');
    await find('The same first shots as the game before.');
    expect(screen.queryByText('Along the edges.')).toBeNull();
  });

  it('knows that the Captain has no hiding habit, whatever its fleets look like', async () => {
    await open(
      '/scouting',
      hidingOnEdges((game) => versus(game, 'captain'), 1),
    );
    await find('No hiding habit to find.');
    expect(screen.queryByText('Along the edges.')).toBeNull();
  });

  it('keeps a campaign opponent’s habit secret until it has been named', async () => {
    const games = hidingOnEdges((game) => versus(game, 'fox'), 1);
    const { unmount } = await open('/scouting', games);
    await find('Can you name the habit?');
    expect(screen.queryByText('Along the edges.')).toBeNull();
    unmount();
    await open('/scouting', [...games.slice(1), { ...games[0], guess: 'elsewhere' }]);
    await find('Along the edges.');
  });

  it('shows where the Admiral expected the last fleet, until it is made to forget', async () => {
    const records = hidingOnEdges(versus, 0);
    const { user } = await open('/scouting', records);
    await find(/It knows where you hid your last 5 fleets/);
    await user.click(screen.getByLabelText('Its last guess'));
    const past = EDGE_FLEETS.slice(0, 4).map((fleet) => ({ fleet, hunt: ['B2'] }));
    const { chances } = unwrap(
      tasks.oddsOf({ rules: records[0].rules, reports: [], hider: { kind: 'person', past } }),
    );
    await waitFor(
      () =>
        expect(stateOf('C1', 'Where it expected you')).toMatch(
          new RegExp(`^ship carrier.* ${Math.round(100 * chances[2])}%`),
        ),
      SLOW,
    );

    await user.click(button('Make it forget'));
    await user.click(within(screen.getByRole('dialog')).getByText('Make it forget'));
    await find(/It knows none of your fleets/);
    expect(screen.queryByLabelText('Its last guess')).toBeNull();
    await user.click(screen.getByText('Where I hide'));
    await find('Along the edges.');
  });
});

it('gives each opponent one row in Statistics, which leads to Scouting', async () => {
  const games = [
    match(1, 'Foxes'),
    { ...match(2, 'foxes'), resigned: 1 },
    hotseat(3, 'Owls', 'Foxes'),
    versus(4),
  ];
  const { user } = await open('/games?statistics', games);
  const rowOf = async (name) =>
    [...(await screen.findByText(name, { selector: 'th a' }, SLOW)).closest('tr').querySelectorAll('td')].map(
      (cell) => cell.textContent,
    );
  expect(await rowOf('Foxes')).toEqual(['3', '1', '2', '–']);
  expect(await rowOf('Owls')).toEqual(['1', '–', '0', '–']);
  expect(await rowOf('Against the Admiral')).toEqual(['1', '0', '–', '–']);
  expect(screen.getAllByText(/Admiral/, { selector: 'th a' })).toHaveLength(1);
  await user.click(screen.getByText('Owls', { selector: 'th a' }));
  await findGrid('Owls: hiding places');
});

describe('placing a fleet', () => {
  it('warns of a habit that the Admiral has seen, only while the draft repeats it', async () => {
    const { store, user } = await open('/versus?level=admiral', hidingOnEdges(versus, 0));
    await find('The Admiral remembers.');
    arrange(store, ON_EDGES);
    await find(/Along the edges again, like 22 of your last 25 ships\./);

    await user.click(button('Hide them for me'));
    await waitFor(() => expect(status().textContent).toMatch(/hard to guess/), SLOW);
    expect(draftOf(store)).not.toEqual(ON_EDGES);
    await find(/It knows where you hid your last 5 fleets/);

    // The link is of this game alone, though the earlier fleets are in the store.
    const { record } = selectRecord(store.getState());
    for (const fleet of EDGE_FLEETS) {
      expect(JSON.stringify(store.getState())).toContain(JSON.stringify(fleet));
      expect(JSON.stringify(record)).not.toContain(JSON.stringify(fleet));
    }
  });

  it('shows where the Admiral expects the fleet, and a plainer map once it has forgotten', async () => {
    const { user } = await open('/versus?level=admiral', hidingOnEdges(versus, 0));
    await find('The Admiral remembers.');
    const chanceAt = (name) => Number(/(\d+)%/.exec(stateOf(name, 'Your fleet'))?.[1]);
    expect(chanceAt('A5')).toBeNaN();
    await user.click(screen.getByLabelText('Show where it expects me'));
    await waitFor(() => expect(chanceAt('A5')).toBeGreaterThan(2 * chanceAt('E5')), SLOW);

    await user.click(button('Forget'));
    await user.click(button('Make it forget'));
    await find('The Admiral learns.');
    await waitFor(() => expect(chanceAt('A5')).toBeLessThan(1.5 * chanceAt('E5')), SLOW);
  });

  it('gives no warning against an opponent that does not learn', async () => {
    const { store } = await open(
      '/versus?level=captain',
      hidingOnEdges((game) => versus(game, 'captain'), 0),
    );
    await findGrid('Your fleet');
    arrange(store, EDGE_FLEETS[0]);
    expect(screen.queryByText(/remember|hidden before|Hide them for me/)).toBeNull();
  });

  it('draws in a match only on the fleets that this friend has seen', async () => {
    const { store } = await open('/', [
      ...hidingOnEdges((game) => match(game, 'Foxes'), 0),
      match(6, 'Owls'),
      versus(7),
    ]);
    const seats = [
      { name: 'Foxes', layout: null },
      { name: 'Me', layout: null, draft: ON_EDGES },
    ];
    act(
      () =>
        void store.dispatch(
          battleOpened({
            ...started().payload,
            mode: 'online',
            ownSeat: 1,
            createdAt: 9 * HOUR,
            seats,
            shots: [],
            resigned: null,
          }),
        ),
    );
    await waitFor(() =>
      expect(selectSeenFleets(store.getState())?.map(({ fleet }) => fleet)).toEqual(EDGE_FLEETS),
    );
  });

  it('tells each of two players only of their own habits', async () => {
    const games = hidingOnEdges((game) => hotseat(game, 'Blue Team', 'Red Team'), 0);
    const { store, user } = await open('/hotseat', games);
    await find('Red Team may remember.');
    arrange(store, ON_EDGES);
    await find(/Along the edges again/);
    expect(screen.queryByLabelText('Show where it expects me')).toBeNull();

    await user.click(button('Start'));
    expect(screen.queryByText(/remember|edges/)).toBeNull();
    await user.click(await find('I’m ready'));
    await find('Blue Team may remember.');
    arrange(store, ON_EDGES, 1);
    await waitFor(() => expect(store.getState().answers.ownHabits.result.value).toEqual([]), SLOW);
    expect(screen.queryByText(/edges/)).toBeNull();
  });

  it('drops hiding places that come after the player has moved on', async () => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    async function engine(name, args) {
      if (name === 'hideWell') await gate;
      return tasks[name](...args);
    }
    const { store, user } = await open('/hotseat', [], { engine });
    await user.click(await find('Hide them for me'));
    expect(status().textContent).toMatch(/Looking for good hiding places/);
    arrange(store, INLAND);
    await act(async () => release());
    expect(draftOf(store)).toEqual(INLAND);
  });
});
