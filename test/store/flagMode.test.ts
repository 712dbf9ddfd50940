import { openLibrary } from '@/services/library/openLibrary';
import { minefieldOpened } from '@/store/minesweeper/events';
import { playAgain, undoRestart } from '@/store/minesweeper/fieldStart';
import { settingsChanged } from '@/store/settings';
import { freshBrowser } from '../support/library';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { idOf } from '../support/records';
import { testServices, testStore } from '../support/store';

const gameUnderWay = (number) =>
  mineRecordOf(play(fieldWith(3, 3, 'A1'), 'open B2'), { id: idOf(number), dealer: 'random' });
const [FIRST, SECOND] = [gameUnderWay(901), gameUnderWay(902)];

/** Gives a way to open tabs that share one storage. A reload is a new tab too. */
function browserWith(services = {}) {
  const { localValues } = testServices();
  function openTab(game?) {
    const { dispatch, getState } = testStore({ localValues, ...services });
    if (game) dispatch(minefieldOpened(game));
    const settings = () => getState().settings;
    return {
      dispatch,
      settings,
      isFlagging: () => settings().minesweeper.flagMode,
      prefer: (changes) =>
        dispatch(settingsChanged({ minesweeper: { ...settings().minesweeper, ...changes } })),
    };
  }
  return { openTab, localValues };
}

test('Undo restart brings Flag mode back with the game', async () => {
  const library = openLibrary(freshBrowser()());
  const tab = browserWith({ library }).openTab(FIRST);
  tab.prefer({ flagMode: true });
  tab.dispatch(playAgain());
  expect(tab.isFlagging()).toBe(false);
  await tab.dispatch(undoRestart());
  expect(tab.isFlagging()).toBe(true);
  await library.stillUnsaved();
});

test('each game has Flag mode as it was left, whatever another tab does', () => {
  const { openTab } = browserWith();
  const earlierTab = openTab();
  openTab(FIRST).prefer({ flagMode: true });
  const laterTab = openTab(SECOND);
  expect(laterTab.isFlagging()).toBe(false);
  laterTab.dispatch(playAgain());
  earlierTab.prefer({ questionMarks: true });

  const reloaded = openTab(FIRST);
  expect(reloaded.isFlagging()).toBe(true);
  reloaded.prefer({ flagMode: false });
  expect(openTab(FIRST).isFlagging()).toBe(false);
});

test('the switch does not move under a player whose game is open in another tab too', () => {
  const { openTab } = browserWith();
  const tab = openTab(FIRST);
  tab.prefer({ flagMode: true });
  openTab(FIRST).prefer({ flagMode: false });
  tab.dispatch(minefieldOpened(FIRST));
  expect(tab.isFlagging()).toBe(true);
});

test('Flag mode that a release stored stays on for the game that is taken up', () => {
  const { openTab, localValues } = browserWith();
  localValues.write('settings', { minesweeper: { flagMode: true } });
  expect([FIRST, SECOND, FIRST].map((game) => openTab(game).isFlagging())).toEqual([true, false, true]);
});

test('a tab’s change of one setting leaves those that another tab chose', () => {
  const { openTab } = browserWith();
  const [one, other] = [openTab(), openTab()];
  one.dispatch(settingsChanged({ aimFirst: true }));
  one.prefer({ chording: 'left' });
  other.dispatch(settingsChanged({ sound: true }));
  other.prefer({ noGuess: true });
  expect(openTab().settings()).toMatchObject({
    aimFirst: true,
    sound: true,
    minesweeper: { chording: 'left', noGuess: true },
  });
});
