import '../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { makeLink } from '@/formats/link/link';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { openLibrary } from '@/services/library/openLibrary';
import { libraryApi } from '@/store/api/library';
import { teamRenamed } from '@/store/battleship/board';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { selectRecord } from '@/store/game/record';
import { scrubbed } from '@/store/game/replay';
import { layoutOf, playOut, shipsOf, soloGame } from '../support/games';
import { freshBrowser } from '../support/library';
import { reviewsOf } from '../support/positions';
import { checked, idOf, recordOf, soloRecord } from '../support/records';
import { fireEach, started, testStore, visit } from '../support/store';

const ID = idOf(900);

let libraryInNewTab;
beforeEach(() => (libraryInNewTab = freshBrowser()));

function openTab() {
  const library = libraryInNewTab();
  return testStore({ library: openLibrary(library) });
}

/** Storage answers in order, so after a few round trips every save and every answer to one has landed. */
async function settle() {
  for (let trip = 0; trip < 5; trip++) await libraryInNewTab().list(1);
}

async function saved() {
  await settle();
  return unwrap(await libraryInNewTab().load(ID)).record;
}

const cellsOf = (store) => store.getState().shots.map((shot) => shot.cell);

it.each(['solo', 'hotseat'])('saves a %s game as the store has it, and opens it as it was', async (mode) => {
  const store = openTab();
  store.dispatch(started({ mode }));
  fireEach(store, ['A1', 'B1', 'C5']);
  store.dispatch(scrubbed(1));
  store.dispatch(teamRenamed({ seat: 0, name: 'Herons' }));
  store.dispatch(playerResigned({ seat: 0 }));
  expect(await saved()).toEqual(selectRecord(store.getState()).record);

  const later = openTab();
  later.dispatch(visit('game', ID));
  await settle();
  const gameIn = ({ board, fleet, shots }) => ({ board, fleet, shots });
  expect(gameIn(later.getState())).toEqual(gameIn(store.getState()));
});

it("follows another tab's moves and names, and keeps its own cursor", async () => {
  const [first, second] = [openTab(), openTab()];
  first.dispatch(started());
  fireEach(first, ['A1', 'B1']);
  await settle();
  second.dispatch(visit('game', ID));
  await settle();
  second.dispatch(scrubbed(1));
  fireEach(first, ['C5']);
  first.dispatch(teamRenamed({ seat: 0, name: 'Herons' }));
  await settle();
  expect(cellsOf(second)).toEqual(['A1', 'B1', 'C5']);
  expect(second.getState()).toMatchObject({
    replay: { cursor: 1 },
    board: { seats: [{ name: 'Herons' }, {}] },
  });
});

it('alters nothing while DevTools travels in time, and pauses until the history is whole again', async () => {
  const store = openTab();
  const savedCells = async () => (await saved()).moves.map((move) => move.cells[0]);
  store.dispatch(started());
  fireEach(store, ['A1', 'B1']);
  await settle();
  const { actionsById, stagedActionIds } = store.liftedStore.getState();
  const firstShot = stagedActionIds.find((id) => shotFired.match(actionsById[id].action));

  store.liftedStore.dispatch(ActionCreators.toggleAction(firstShot));
  fireEach(store, ['J1', 'J2']);
  expect(await savedCells()).toEqual(['A1', 'B1']);
  expect(store.getState().saving.trouble).toEqual({ kind: 'paused' });
  expect(cellsOf(store)).toEqual(['B1', 'J1', 'J2']);

  store.liftedStore.dispatch(ActionCreators.toggleAction(firstShot));
  fireEach(store, ['J3']);
  expect(await savedCells()).toEqual(['A1', 'B1', 'J1', 'J2', 'J3']);
  expect(store.getState().saving.trouble).toBeNull();
});

it('does not save a replay from a link', async () => {
  const store = openTab();
  store.dispatch(visit('replay', unwrap(makeLink(soloRecord(), 3))));
  await settle();
  expect(store.getState()).toMatchObject({ shots: { length: 17 }, replay: { cursor: 3 } });
  expect(unwrap(await libraryInNewTab().listAll())).toEqual([]);
});

it('saves a game that failed to save, once a later game gets through', async () => {
  const store = openTab();
  const full = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Refused', 'QuotaExceededError');
  });
  store.dispatch(started());
  fireEach(store, ['A1']);
  await settle();
  expect(store.getState().saving.trouble.kind).toBe('failed');
  full.mockRestore();
  store.dispatch(started({ id: idOf(2) }));
  expect((await saved()).moves).toHaveLength(1);
});

it("gives a finished game the review's accuracy, and an unfinished one none", async () => {
  const game = playOut(soloGame({ ...CLASSIC, width: 4, height: 4, ships: shipsOf(3) }, layoutOf('B2h')), 1);
  const library = libraryInNewTab();
  openTab().dispatch(visit('games'));
  const reviewed = new Promise((resolve) =>
    library.subscribe(({ change }) => change === 'reviewed' && resolve(null)),
  );
  await library.adopt(checked(soloRecord(['A1'], { id: idOf(2) })));
  await library.adopt(checked(recordOf(game)));
  await reviewed;
  const { accuracy } = summariseShots(reviewsOf(game, 0));
  expect(accuracy).toBeLessThan(1);
  expect(unwrap(await library.listAll()).map((listed) => listed.accuracy)).toEqual([accuracy, undefined]);
});

it('puts a review in each list that has the game, and leaves the others alone', async () => {
  const library = libraryInNewTab();
  await library.adoptAll([
    checked(soloRecord(['A1'], { id: idOf(1) })),
    checked(soloRecord(['A1'], { id: idOf(2), shared: true })),
  ]);
  const store = testStore({ library: openLibrary(library) });
  const { allGames, gamePages } = libraryApi.endpoints;
  const everything = { withAbandoned: true };
  const ownGames = await store.dispatch(allGames.initiate()).unwrap();
  await store.dispatch(gamePages.initiate(everything));

  await library.noteReview(idOf(2), { accuracy: 0.8 });
  await settle();
  const [page] = gamePages.select(everything)(store.getState()).data.pages;
  expect(page.games.find(({ id }) => id === idOf(2)).accuracy).toBe(0.8);
  expect(allGames.select()(store.getState()).data).toBe(ownGames);
});
