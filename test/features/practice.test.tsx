import { screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { oddsOf } from '@/engine/battleship/odds';
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { summarise } from '@/formats/record/summarise';
import { cellCount, cellName, cellNamed } from '@/lib/coordinates';
import { localDate } from '@/lib/dates';
import { range } from '@/lib/lists';
import { ok, unwrap } from '@/lib/result';
import { symmetryOf, TURNS } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { positionOf } from '@/rules/battleship/view';
import { lessonDrill } from '@/store/battleship/lessons';
import { LESSON_ORDER, queueOf } from '@/store/game/practice';
import { fire, layoutOf, playOut, randomGame, shipsOf, soloGame } from '../support/games';
import { checked, recordOf } from '../support/records';
import { button, cell, findGrid, renderApp, status } from '../support/renderApp';
import { testServices, testStore } from '../support/store';

const DAY_MS = 24 * 3600 * 1000;
const findText = (text) => waitFor(() => expect(status()).toHaveTextContent(text));

test('turning a position moves its odds with it', () => {
  const rules = { ...CLASSIC, width: 6, height: 4, ships: shipsOf(3, 2, 1) };
  fc.assert(
    fc.property(fc.nat(1000), fc.nat(TURNS - 1), fc.nat(16), (seed, turn, step) => {
      const position = positionOf(playOut(randomGame(rules, seed, true), seed), 0, step);
      const symmetry = symmetryOf(rules, turn);
      const turned = symmetry.positionOf(position);
      const [before, after] = [position, turned].map((each) => unwrap(oddsOf(each)).chances);
      for (const place of range(cellCount(rules))) {
        expect(after[cellNamed(turned.rules, symmetry.cellOf(cellName(rules, place)))]).toBeCloseTo(
          before[place],
        );
      }
    }),
  );
});

describe('the queue', () => {
  const games = [
    { id: 'a', mistakes: [{ index: 3, cost: 0.4, reason: 'edge' }] },
    { id: 'b', mistakes: [{ index: 7, cost: 1, reason: 'no-room' }] },
  ];
  const [cheap, costly] = [
    { gameId: 'a', index: 3 },
    { gameId: 'b', index: 7 },
  ];

  test('has the costliest first, or one kind alone', () => {
    expect(queueOf(games, {}, '2026-01-02')).toEqual([costly, cheap]);
    expect(queueOf(games, {}, '2026-01-02', 'edge')).toEqual([cheap]);
  });

  test('brings a miss back on a later day, and never what was solved', () => {
    const history = { 'a 3': { misses: 1, missedOn: '2026-01-02' }, 'b 7': { misses: 0, missedOn: null } };
    const lessons = LESSON_ORDER.map((lesson) => ({ lesson }));
    expect(queueOf(games, history, '2026-01-02')).toEqual(lessons);
    expect(queueOf(games, history, '2026-01-03')).toEqual([cheap, ...lessons]);
  });
});

/** A browser whose stored values outlast each page. `days` moves its calendar. */
function browserWith(records = [], stored = {}) {
  const { localValues, library } = testServices();
  for (const [key, value] of Object.entries(stored)) localValues.write(key, value);
  const listed = records.map(([record, mistakes]) => ({
    ...summarise(checked(record)),
    accuracy: 1,
    mistakes,
  }));
  const saved = {
    ...library,
    listOwn: async () => ok(listed),
    list: async () => ok({ games: listed, hasMore: false }),
    load: async (id) => ok(checked(records.find(([record]) => record.id === id)[0])),
  };
  let page;
  return async (days = 0) => {
    page?.unmount();
    page = renderApp('/practice', testStore({ localValues, library: saved, now: () => days * DAY_MS }));
    await findGrid();
    return page;
  };
}

test('a new player is taught, keeps their place over a reload, and meets a miss again the next day', async () => {
  const open = browserWith();
  let { user } = await open();
  expect(status()).toHaveTextContent('Fire right next to the hit');
  await user.click(cell(lessonDrill('left-hit').played));
  await findText('Only the destroyer is left');

  ({ user } = await open());
  await findText('Only the destroyer is left');
  await user.click(button('Next'));
  await findText('Follow the line');
  await open();
  expect(screen.getByText('2 of 6')).toBeVisible();
  expect(screen.getByRole('list', { name: 'This round' })).toHaveTextContent(/^missedto come/);

  await open(1);
  expect(screen.getByText('1 of 6')).toBeVisible();
  expect(status()).toHaveTextContent('Fire right next to the hit');
});

test.each(['J10', 'B2'])(
  'a stored round opens although its try at %s was on an older board',
  async (tried) => {
    const sources = ['edge', 'left-hit', 'no-room'].map((lesson) => ({ lesson }));
    const round = { kind: '', day: localDate(0), sources, results: ['solved', 'missed'], index: 1 };
    const { user } = await browserWith([], {
      practicePlace: { round, attempt: { cell: tried, revealed: false } },
      practiceHistory: {
        edge: { misses: 0, missedOn: null },
        'left-hit': { misses: 1, missedOn: round.day },
      },
    })();
    expect(screen.getByText('2 of 3')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Try again' })).toBeNull();
    await user.click(cell('B1'));
    await findText('Yes!');
  },
);

test('a player’s own mistake comes back turned, and is solved by the turned answer', async () => {
  const game = soloGame({ ...CLASSIC, width: 5, height: 2, ships: shipsOf(3) }, layoutOf('C1h'));
  for (const name of ['B1', 'C2', 'A1', 'C1', 'D1', 'E1']) fire(game, name);
  const { user, store } = await browserWith([[recordOf(game), [{ index: 2, cost: 1, reason: 'no-room' }]]])();
  const { position, played } = store.getState().practice.drill;
  expect(position).not.toEqual(positionOf(game, 0, 2));
  const [{ reason, better }] = unwrap(judgeMove(position, [played]));
  expect(reason.code).toBe('no-room');

  await user.click(cell(better.cell));
  await findText(`Yes! ${better.cell} was a great shot.`);
  await user.click(button('Next'));
  await findText('You solved 1 of 1');
});
