import { screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { parOf } from '@/engine/battleship/review/reviewFleet';
import { weeksAround } from '@/features/battleship/daily/Calendar';
import { dailyRecordOf, longestStreak } from '@/features/battleship/daily/dailyRecord';
import { dailyText, gradeStrip } from '@/features/battleship/daily/dailyText';
import { cellName } from '@/lib/coordinates';
import { shipCells } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet } from '@/rules/battleship/randomLayout';
import { GRADES } from '@/rules/battleship/review';
import { follow, openBrowser, press } from '../support/browser';
import { fire, SAMPLE_CELLS, soloGame } from '../support/games';
import { checked, idOf, recordOf, soloRecord } from '../support/records';
import { button, findGrid, renderApp } from '../support/renderApp';
import { say } from '../support/words';

describe('the streak', () => {
  const won = (daily, more = {}) => ({ daily, status: 'won', cleared: true, createdAt: 1, ...more });
  const gaveUp = (daily) => won(daily, { status: 'lost', cleared: false });
  const BEFORE = [won('2028-02-28'), won('2028-02-29')];

  test.each([
    ['waits for today', BEFORE, 2],
    [
      'waits while today is under way',
      [...BEFORE, won('2028-03-01', { status: 'playing', cleared: false })],
      2,
    ],
    ['grows with today', [...BEFORE, won('2028-03-01')], 3],
    ['ends when today is given up', [...BEFORE, gaveUp('2028-03-01')], 0],
    ['ends with a missed day', [won('2028-02-28')], 0],
    [
      'is not mended by practice',
      [won('2028-02-28'), won('2028-02-29', { practice: true }), won('2028-03-01')],
      1,
    ],
    [
      'takes the first of two devices’ attempts',
      [won('2028-02-29', { createdAt: 2 }), gaveUp('2028-02-29')],
      0,
    ],
  ])('%s', (_, games, streak) => expect(dailyRecordOf(games, '2028-03-01').streak).toBe(streak));

  test('remembers its longest', () => {
    const games = [won('2027-12-30'), won('2027-12-31'), won('2028-01-01'), gaveUp('2028-01-02'), ...BEFORE];
    expect(longestStreak(dailyRecordOf(games, '2028-03-01').attempts)).toBe(3);
  });
});

test('a month is laid out in weeks from Monday', () => {
  expect(weeksAround('2027-02-10').map(([monday]) => monday.slice(5))).toEqual([
    '02-01',
    '02-08',
    '02-15',
    '02-22',
  ]);
  expect(weeksAround('2027-05-31').flat()).toHaveLength(42);
});

describe('the text to copy', () => {
  const shotsOf = (counts) =>
    Object.entries(counts).flatMap(([grade, count]) => Array(count).fill({ grade }));
  const daily = (cells, changes = {}) => checked(soloRecord(cells, { daily: '2027-01-01', ...changes }));

  test('has the shots beside the Admiral’s, the grades and the streak', () => {
    const shots = shotsOf({ wasted: 2, best: 14, weak: 4 });
    expect(dailyText(say, daily(['E5', 'J1', 'J2', ...SAMPLE_CELLS]), { shots, par: 44, streak: 4 })).toBe(
      'Hindsight 2027-01-01\nSunk in 20 shots. The Admiral needs about 44\n🟩🟩🟩🟩🟩🟩🟩🟨🟨🟥\n🔥 4 days in a row',
    );
  });

  test('still has the shots when the engine has failed', () => {
    expect(dailyText(say, daily(SAMPLE_CELLS), { shots: null, par: null, streak: 1 })).toBe(
      'Hindsight 2027-01-01\nSunk in 17 shots',
    );
  });

  test('owns up to help, and gives no score for giving up', () => {
    const game = daily(['E5'], { resigned: 0, hinted: true, practice: true });
    expect(dailyText(say, game, { shots: shotsOf({ best: 1 }), par: null, streak: 0 })).toBe(
      'Hindsight 2027-01-01, with hints, practice\nGave up after 1 shot',
    );
  });

  test('has a strip that says nothing of the order of the shots', () => {
    const shots = fc.array(fc.record({ grade: fc.constantFrom(...GRADES) }), {
      minLength: 17,
      maxLength: 100,
    });
    const twoOrders = shots.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(twoOrders, ([fired, shuffled]) => {
        expect(gradeStrip(shuffled)).toEqual(gradeStrip(fired));
        expect(gradeStrip(fired).filter((grade) => GRADES.includes(grade))).toHaveLength(10);
      }),
    );
  });
});

describe('on 3 January 2027', () => {
  beforeEach(() => {
    const [now, shift] = [Date.now, new Date(2027, 0, 3, 12).getTime() - Date.now()];
    jest.spyOn(Date, 'now').mockImplementation(() => now() + shift);
  });
  afterEach(() => jest.restoreAllMocks());

  function played(daily, shots = 17) {
    const layout = dailyFleet(daily);
    const game = soloGame(CLASSIC, layout);
    const cells = layout.flatMap((placement, ship) => shipCells(CLASSIC, ship, placement));
    for (const cell of cells.slice(0, shots)) fire(game, cellName(CLASSIC, cell));
    return checked(recordOf(game, { daily, id: idOf(700 + Number(daily.slice(8))) }));
  }

  async function visit(route, games = []) {
    const { loadPage, otherTab } = openBrowser();
    for (const game of games) await otherTab.save(game);
    return { ...renderApp(route, loadPage()), otherTab };
  }

  const admiralOn = (daily) => Math.round(parOf(CLASSIC, dailyFleet(daily)));

  test.each([
    ['/daily', '2027-01-03', false],
    ['/daily?date=2027-01-03', '2027-01-03', false],
    ['/daily?date=2026-12-31', '2026-12-31', true],
  ])('%s opens the fleet of %s', async (route, daily, practice) => {
    const { store } = await visit(route);
    await findGrid();
    expect(store.getState().board).toMatchObject({ daily, practice });
    expect(store.getState().fleet.layouts[1]).toEqual(dailyFleet(daily));
  });

  test.each([
    ['2027-01-04', 'is not out yet'],
    ['2026-02-30', 'is not a date'],
    ['yesterday', 'is not a date'],
  ])('the puzzle of %s %s', async (date, words) => {
    await visit(`/daily?date=${date}`);
    expect(await screen.findByRole('alert')).toHaveTextContent(words);
  });

  test('a puzzle left unfinished at midnight goes on, and still counts', async () => {
    const { store } = await visit('/daily?date=2027-01-02', [played('2027-01-02', 3)]);
    await findGrid();
    expect(store.getState().board).toMatchObject({ id: idOf(702), practice: false });
  });

  test('the calendar scores each day, and leads by keyboard to practice on a missed one', async () => {
    const { user, store } = await visit('/calendar', [played('2027-01-01'), played('2027-01-02')]);
    const day = await screen.findByRole(
      'button',
      { name: /^2 January. Sunk in 17 shots. The Admiral needs about \d\d$/ },
      { timeout: 60_000 },
    );
    expect(day).toHaveTextContent('2 17★');
    expect(screen.getByText('fewest shots').nextSibling).toHaveTextContent('17');
    expect(screen.getByText('days in a row').nextSibling).toHaveTextContent('2');
    expect(button(/^4 January/)).toBeDisabled();
    button(/^3 January/).focus();
    await user.keyboard('{ArrowRight}{ArrowUp}');
    expect(button('27 December. Not played')).toHaveFocus();
    await follow(user, 'Play as practice');
    await findGrid();
    expect(store.getState().board).toMatchObject({ daily: '2026-12-27', practice: true });
  });

  test('the calendar says nothing of a day or the streak until the library has answered', async () => {
    const { loadPage, otherTab } = openBrowser();
    await otherTab.save(played('2027-01-03'));
    // With the screen's code at hand, it is drawn before the library can answer.
    const earlier = renderApp('/calendar');
    await screen.findByText('days in a row');
    earlier.unmount();
    renderApp('/calendar', loadPage());
    expect(screen.queryByText('Not played.')).toBeNull();
    expect((await screen.findByText('days in a row')).nextSibling).toHaveTextContent('1');
  });

  test('the calendar’s arrow keys follow a page that runs from right to left', async () => {
    const { user } = await visit('/calendar?date=2027-01-02');
    (await screen.findByRole('button', { name: /^2 January/ })).focus();
    document.dir = 'rtl';
    await user.keyboard('{ArrowRight}');
    expect(button(/^1 January/)).toHaveFocus();
    await user.keyboard('{ArrowLeft}');
    expect(button(/^2 January/)).toHaveFocus();
  });

  test('a day that was reviewed without the Admiral’s score gets it', async () => {
    const { loadPage, otherTab } = openBrowser();
    await otherTab.save(played('2027-01-02'));
    await otherTab.noteReview(idOf(702), { accuracy: 0.9, shotsLost: 2, lostTo: {}, mistakes: [] });
    renderApp('/calendar?date=2027-01-02', loadPage());
    await screen.findByText(/^Sunk in 17 shots. The Admiral needs about \d\d.$/, {}, { timeout: 60_000 });
  });

  test('a finished daily is scored in shots beside the Admiral’s, kept so, and shared with its streak', async () => {
    const par = admiralOn('2027-01-03');
    const { user, otherTab } = await visit('/daily', [played('2027-01-02'), played('2027-01-03')]);
    await screen.findByRole('heading', { level: 1, name: /in 17 shots/ });
    await screen.findByText(
      `The Admiral needs about ${par} shots for this fleet. Streak: 2 days.`,
      {},
      { timeout: 60_000 },
    );
    await waitFor(async () => expect(Math.round((await otherTab.summaryOf(idOf(703))).value.par)).toBe(par));
    await press(user, 'Share');
    const field = await screen.findByRole('textbox', { name: /Your result/ });
    expect(field.value).toMatch(
      new RegExp(`Sunk in 17 shots. The Admiral needs about ${par}\n.*\n🔥 2 days in a row\n.*#/daily$`, 'u'),
    );
  });
});
