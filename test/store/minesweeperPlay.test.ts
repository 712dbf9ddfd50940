import { gameToContinue } from '@/features/home/progress';
import {
  describeNote,
  describeSituation,
  selectFieldNote,
  selectFarCells,
  selectSituation,
} from '@/features/minesweeper/play/fieldStatus';
import { cellNamed } from '@/lib/coordinates';
import { unwrap } from '@/lib/result';
import { listWithFigures } from '@/services/library/minefields';
import { openLibrary } from '@/services/library/openLibrary';
import { scrubbed } from '@/store/game/replay';
import { minefieldOpened } from '@/store/minesweeper/events';
import { switchOdds } from '@/store/minesweeper/fieldHint';
import { reviewAdvanced, reviewSwitched } from '@/store/minesweeper/fieldReview';
import { playAgain, selectUndoableId, undoRestart } from '@/store/minesweeper/fieldStart';
import { sweep } from '@/store/minesweeper/input';
import { playBoard } from '@/store/minesweeper/openFiles';
import { settingsChanged } from '@/store/settings';
import { freshBrowser } from '../support/library';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { testStore } from '../support/store';
import { say } from '../support/words';

const libraries = [];
afterEach(() => Promise.all(libraries.splice(0).map((library) => library.stillUnsaved())));

/** A store with a real library, and a game on 3×3 with its mine at A1. */
function gameAfter(moves, changes = {}, field = fieldWith(3, 3, 'A1')) {
  const library = openLibrary(freshBrowser()());
  libraries.push(library);
  const store = testStore({ library });
  const { dispatch, getState } = store;
  dispatch(minefieldOpened(mineRecordOf(play(field, ...moves), { dealer: 'random', ...changes })));
  return {
    ...store,
    library,
    record: () => getState().minefield,
    act: (cell, intent = 'open', by = 'mouse') => dispatch(sweep(cellNamed(field.rules, cell), intent, by)),
    prefer: (chosen) =>
      dispatch(settingsChanged({ minesweeper: { ...getState().settings.minesweeper, ...chosen } })),
    /** Once every save so far has ended. */
    async listed() {
      await library.stillUnsaved();
      return unwrap(await library.listAll());
    },
  };
}

it('says in the status how far a review has got', () => {
  const { dispatch, getState } = gameAfter(['open B2', 'open B1', 'open A1']);
  dispatch(reviewSwitched(true));
  dispatch(scrubbed(0));
  expect(describeSituation(say, selectSituation(getState())).detail).toBe('Working out the odds…');
  dispatch(reviewAdvanced(2));
  expect(describeSituation(say, selectSituation(getState())).detail).toBe('Working out the odds… 60% done');
});

describe('a restart', () => {
  it('abandons a game under way, which leaves the list and the home page', async () => {
    const { dispatch, library, listed } = gameAfter(['open B2']);
    dispatch(playAgain());
    const games = await listed();
    expect([games.length, games[0].abandoned, gameToContinue(games)]).toEqual([1, true, undefined]);
    expect(unwrap(await library.list(5))).toEqual({ games: [], hasMore: false, hidesAbandoned: true });
    expect(unwrap(await library.list(5, undefined, true)).games).toEqual(games);
  });

  it('leaves a finished game as it is, with nothing to undo', async () => {
    const { dispatch, getState, listed } = gameAfter(['open B2', 'open A1']);
    dispatch(playAgain());
    expect([(await listed())[0].abandoned, selectUndoableId(getState())]).toEqual([undefined, null]);
  });

  it('is undone, even after a second press', async () => {
    const { dispatch, record, listed } = gameAfter(['open B2'], { wastedClicks: 2 });
    const before = record();
    dispatch(playAgain());
    dispatch(playAgain());
    await dispatch(undoRestart());
    expect(record()).toMatchObject(before);
    expect((await listed()).map(({ id, abandoned }) => [id, abandoned])).toEqual([[before.id, undefined]]);
  });

  it('offers Undo only until the first move', () => {
    const { dispatch, getState, act } = gameAfter(['open B2']);
    dispatch(playAgain());
    expect(describeNote(say, selectFieldNote(getState()))).toBe('You left the last game unfinished.');
    act('A1', 'mark');
    expect(selectUndoableId(getState())).toBeNull();
  });

  it('gives way to a later move in the abandoned game', async () => {
    const { getState, act, listed } = gameAfter(['open B2'], { abandonToggles: 1 });
    expect(describeNote(say, selectFieldNote(getState()))).toBe(
      'You left this game. Make a move to carry on.',
    );
    act('A1', 'mark');
    expect([(await listed())[0].abandoned, describeNote(say, selectFieldNote(getState()))]).toEqual([
      undefined,
      null,
    ]);
  });

  it('switches Flag mode off', () => {
    const { dispatch, getState, prefer } = gameAfter([]);
    prefer({ flagMode: true });
    dispatch(playAgain());
    expect(getState().settings.minesweeper.flagMode).toBe(false);
  });
});

describe('wasted clicks', () => {
  it('count against efficiency, whichever button or key made them', async () => {
    const { getState, act, record, library, listed } = gameAfter(['open B2']);
    act('B2');
    act('B2', 'mark');
    act('C3', 'chord');
    act('A1', 'mark');
    act('A1', 'open', 'keyboard');
    act('B2');
    act('B2');
    expect(record()).toMatchObject({ wastedClicks: 4, moves: { length: 3 } });
    expect(describeSituation(say, selectSituation(getState())).figures).toContain('efficiency 14%');
    await listed();
    expect(unwrap(await library.load(record().id)).record.wastedClicks).toBe(4);
  });

  it('are not counted before the first opening, or while rewound', () => {
    const { dispatch, act, record } = gameAfter([]);
    act('C3', 'chord');
    act('B2');
    dispatch(scrubbed(0));
    act('B2');
    expect(record().wastedClicks).toBeUndefined();
  });
});

it.each([
  ['any', 'open', 'mouse', true],
  ['any', 'chord', 'mouse', true],
  ['left', 'open', 'mouse', true],
  ['left', 'chord', 'mouse', false],
  ['left', 'chord', 'keyboard', true],
  ['both', 'open', 'mouse', false],
  ['both', 'chord', 'mouse', true],
  ['both', 'open', 'finger', true],
  // As a log from version 1 leaves the settings.
  [undefined, 'open', 'mouse', true],
])('with chording set to %s, "%s" on a number by %s chords: %s', (chording, intent, by, chords) => {
  const { act, prefer, record } = gameAfter(['open B2', 'flag A1']);
  prefer({ chording });
  act('B2', intent, by);
  expect([record().moves.length, record().wastedClicks]).toEqual(chords ? [3, undefined] : [2, 1]);
});

describe('a board from a file', () => {
  async function isPractice({ dispatch, record, listed }, layout) {
    await listed();
    await dispatch(playBoard({ width: 3, height: 3, mines: 1 }, layout));
    return record().practice;
  }

  it('is practice if its mines are those of a game played here', async () => {
    const game = gameAfter(['open B2']);
    expect([await isPractice(game, ['A1']), await isPractice(game, ['C1'])]).toEqual([true, false]);
  });

  it('counts until its first move, and is then remembered even if that game is deleted', async () => {
    const game = gameAfter([]);
    expect([await isPractice(game, ['C1']), await isPractice(game, ['C1'])]).toEqual([false, false]);
    game.act('B2');
    await game.listed();
    await game.library.remove(game.record().id);
    expect(await isPractice(game, ['C1'])).toBe(true);
  });
});

it('works out the figures that version 1 did not keep of a win, and keeps its review', async () => {
  const library = freshBrowser()();
  const record = mineRecordOf(play(fieldWith(3, 3, 'A1'), 'open C3'));
  await library.save(checked(record));
  await library.edit(async (transaction) => {
    const { threeBV, flagless, ...old } = await transaction.objectStore('summaries').get(record.id);
    await transaction.objectStore('summaries').put({ ...old, accuracy: 0.5 });
    return { ok: true };
  });
  expect(unwrap(await library.listAll())[0].threeBV).toBeUndefined();
  expect(unwrap(await listWithFigures(library))).toMatchObject([
    { threeBV: 1, flagless: true, accuracy: 0.5 },
  ]);
});

it('gives the far cells one chance, and leaves out the cells beside numbers', async () => {
  const { dispatch, getState } = gameAfter(['open A1'], {}, fieldWith(4, 4, 'B1', 'D1', 'D2', 'D3'));
  dispatch(switchOdds());
  await new Promise((resolve) => setTimeout(resolve));
  expect([...selectFarCells(getState()).cells]).toEqual([2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
  expect(describeNote(say, selectFieldNote(getState()))).toBe('Chance of a mine away from numbers: 25%');
});
