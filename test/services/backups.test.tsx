import { waitFor } from '@testing-library/react';
import { unwrap } from '@/lib/result';
import { readBackups } from '@/services/library/backups';
import { openLibrary } from '@/services/library/openLibrary';
import { SAMPLE_CELLS } from '../support/games';
import { freshBrowser } from '../support/library';
import { checked, idOf, soloRecord } from '../support/records';
import { testStore, visit } from '../support/store';

let connect;
let full;

beforeEach(() => {
  localStorage.clear();
  connect = freshBrowser();
  full = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Refused', 'QuotaExceededError');
  });
});

afterEach(() => jest.restoreAllMocks());

/** Its listeners stay off the page, which every tab here would share. */
function openTab() {
  const listen = jest.spyOn(document, 'addEventListener').mockImplementation(() => {});
  const library = openLibrary(connect());
  const hide = listen.mock.calls.at(-1)[1];
  const play = (cells, changes?) => library.save(checked(soloRecord(cells, changes)));
  return { library, hide, play };
}

const SIX = SAMPLE_CELLS.slice(0, 6);
const cellsOf = ({ record }) => record.moves.flatMap(({ cells }) => cells);
const loadIn = async ({ library }) => unwrap(await library.load(idOf(1)));

/** One tab stops after a move, and a second plays on from its backup and is closed. */
async function leaveIdleTab(cells = SIX, changes?) {
  const idle = openTab();
  await idle.play(SIX.slice(0, 1));
  idle.hide();
  const other = openTab();
  await other.play(cells, changes);
  other.hide();
  return idle;
}

test('an idle tab leaves a newer backup alone, and opens it', async () => {
  const idle = await leaveIdleTab();
  idle.hide();
  expect(cellsOf(await loadIn(openTab()))).toEqual(SIX);
  expect(cellsOf(await loadIn(idle))).toEqual(SIX);
});

test('so does a tab that saves its old state again', async () => {
  const idle = await leaveIdleTab();
  await idle.play(SIX.slice(0, 1));
  idle.hide();
  expect(cellsOf(await loadIn(openTab()))).toEqual(SIX);
});

test('a newer name stands too', async () => {
  const [shooter, hider] = soloRecord().seats;
  const idle = await leaveIdleTab(SIX.slice(0, 1), { seats: [{ ...shooter, name: 'Owls' }, hider] });
  idle.hide();
  expect((await loadIn(openTab())).record.seats[0].name).toBe('Owls');
});

test('once there is room, saving the old state does not remove the newer backup', async () => {
  const idle = await leaveIdleTab();
  full.mockRestore();
  await idle.play(SIX.slice(0, 1));
  expect(cellsOf(await loadIn(openTab()))).toEqual(SIX);
  expect(readBackups()).toEqual([]);
});

test('a game that two tabs took two ways is kept both ways', async () => {
  const idle = await leaveIdleTab();
  await idle.play([SIX[0], 'J10']);
  idle.hide();
  full.mockRestore();
  const { library } = openTab();
  expect(await library.stillUnsaved()).toEqual([]);
  expect(
    unwrap(await library.listAll())
      .map(({ moveCount }) => moveCount)
      .sort(),
  ).toEqual([2, 6]);
  expect(readBackups()).toEqual([]);
});

test('a backup from a newer version is not written over', async () => {
  const [key, text] = [`hindsight.unsaved.${idOf(1)}`, JSON.stringify(soloRecord(SIX, { version: 9 }))];
  localStorage.setItem(key, text);
  await leaveIdleTab();
  expect(localStorage.getItem(key)).toBe(text);
  expect(cellsOf(await loadIn(openTab()))).toEqual(SIX);
});

test('a backup that went another way outlasts a refusal of its separate copy, and the player is told', async () => {
  const refuse = full.getMockImplementation();
  const idle = openTab();
  await idle.play([SIX[0], 'J10']);
  idle.hide();
  full.mockRestore();
  await connect().save(checked(soloRecord(SIX)));
  full = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);

  const { library } = openTab();
  const store = testStore({ library });
  store.dispatch(visit('game', idOf(1)));
  await waitFor(() =>
    expect(store.getState().saving.trouble).toEqual({ kind: 'forkRefused', cause: { code: 'storage-full' } }),
  );
  expect(store.getState().shots.map(({ cell }) => cell)).toEqual(SIX);
  expect((await library.stillUnsaved()).map((game) => cellsOf(game.checked))).toEqual([[SIX[0], 'J10']]);

  full.mockRestore();
  const reloaded = openTab();
  expect(await reloaded.library.stillUnsaved()).toEqual([]);
  const moveCounts = unwrap(await reloaded.library.listAll()).map(({ moveCount }) => moveCount);
  expect(moveCounts.sort()).toEqual([2, 6]);
});
