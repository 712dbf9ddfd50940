import { screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { oddsOf } from '@/engine/battleship/odds';
import { judgeMove } from '@/engine/battleship/review/reviewMove';
import { summarise } from '@/formats/record/summarise';
import { cellCount, cellName, cellNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { ok, unwrap } from '@/lib/result';
import { symmetryOf, TURNS } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import { positionOf } from '@/rules/battleship/view';
import { lessonDrill } from '@/store/battleship/practice';
import { LESSON_ORDER, queueOf } from '@/store/game/practice';
import { fire, layoutOf, playOut, randomGame, shipsOf, soloGame } from '../support/games';
import { checked, recordOf } from '../support/records';
import { button, cell, findGrid, renderApp, status } from '../support/renderApp';
import { testServices, testStore } from '../support/store';

const DAY_MS = 24 * 3600 * 1000;
const findText = (text) => waitFor(() => expect(status()).toHaveTextContent(text));

test.each(LESSON_ORDER)('the lesson on %s is true by the engine, every way round', (lesson) => {
  const { position, played, others } = lessonDrill(lesson);
  for (const turn of range(TURNS)) {
    const turned = symmetryOf(position.rules, turn);
    const judged = unwrap(judgeMove(turned.positionOf(position), [...others, played].map(turned.cellOf)));
    expect(judged.at(-1).reason?.code).toBe(lesson);
  }
});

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
function browserWith(records = []) {
  const { localValues, library } = testServices();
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
  expect(status()).toHaveTextContent('The rest of it is right beside that hit.');
  await user.click(cell(lessonDrill('left-hit').played));
  await findText('was still afloat');
  expect(status()).toHaveTextContent('so try another cell.');

  ({ user } = await open());
  await findText('was still afloat');
  await user.click(button('Next'));
  await findText('Two hits make a line');
  await open();
  expect(screen.getByText('2 of 6')).toBeVisible();
  expect(screen.getByRole('list', { name: 'This round' })).toHaveTextContent(/^missedto come/);

  await open(1);
  expect(screen.getByText('1 of 6')).toBeVisible();
  expect(status()).toHaveTextContent('The rest of it is right beside that hit.');
});

test('a player’s own mistake comes back turned, and is solved by the turned answer', async () => {
  const game = soloGame({ ...CLASSIC, width: 5, height: 2, ships: shipsOf(3) }, layoutOf('C1h'));
  for (const name of ['B1', 'C2', 'A1', 'C1', 'D1', 'E1']) fire(game, name);
  const { user, store } = await browserWith([[recordOf(game), [{ index: 2, cost: 1, reason: 'no-room' }]]])();
  const { position, played } = store.getState().practice.drill;
  expect(position).not.toEqual(positionOf(game, 0, 2));
  const [{ reason, better }] = unwrap(judgeMove(position, [played]));
  expect(reason.code).toBe('no-room');

  await user.click(cell(better.cell));
  await findText(`Yes! ${better.cell} was a best shot.`);
  await user.click(button('Next'));
  await findText('You found 1 of 1');
});
