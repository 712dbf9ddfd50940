import { checkRecord } from '@/formats/record/checkRecord';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { CLASSIC } from '@/rules/battleship/presets';
import { refusal } from './support/client';
import { cellsOf } from './support/matches';
import { serverFor } from './support/server';

const server = serverFor();
const EXPERT = { kind: 'minesweeper', width: 30, height: 16, mines: 99 };

let player;
beforeEach(async () => void (player = await server.api.signIn()));

async function start(wanted) {
  const { body } = await player.post('/games', wanted);
  const path = `/games/${body.id}`;
  let after = 0;
  return {
    ...body,
    path,
    read: async () => (await player.get(path)).body,
    async move(action, ...cells) {
      const reply = await player.post(`${path}/moves`, { after, action, cells });
      after = reply.body.moveCount ?? after;
      return reply;
    },
  };
}

/** What only the database knows. */
const secretOf = ({ id }) =>
  server.query(async (sql) => {
    const { key, setup } = await sql.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
    const moves = await sql.selectFrom('moves').select('body').where('game_key', '=', key).execute();
    return (
      JSON.parse(setup).seats?.[1].layout ?? moves.map(({ body }) => JSON.parse(body).layout).find(Boolean)
    );
  });

describe('solo Battleship', () => {
  test('is played to a win, and shows its fleet only then', async () => {
    const game = await start({ kind: 'battleship' });
    expect(game).toMatchObject({ status: 'playing', moveCount: 0, record: { rules: CLASSIC } });
    const layout = await secretOf(game);
    const [last, ...others] = cellsOf(layout);
    for (const cell of others) await game.move('fire', cell);
    const live = await game.read();
    expect(live.record.seats[1].layout).toBeNull();
    expect(live.board.join('').replace(/\./g, '')).toMatch(/^[x#]{16}$/);
    expect(checkRecord(live.record).ok).toBe(true);

    const { body } = await game.move('fire', last);
    expect(body).toMatchObject({ status: 'won', moveCount: 17, shots: [{ outcome: 'sunk', ship: 0 }] });
    expect((await game.read()).record.seats[1].layout).toEqual(layout);
    expect(refusal(await game.move('fire', 'A1'))).toBe('422 game-over');
  });

  test('two new games differ only in their ids', async () => {
    const games = [await start({ kind: 'battleship' }), await start({ kind: 'battleship' })];
    const [one, other] = games.map((game) => JSON.stringify(game).replaceAll(game.id, ''));
    expect(one).toBe(other);
    expect(await secretOf(games[0])).not.toEqual(await secretOf(games[1]));
  });

  test('an illegal move is named, and costs nothing', async () => {
    const game = await start({ kind: 'battleship' });
    expect((await game.move('fire', '7b')).body.shots[0].cell).toBe('B7');
    expect(refusal(await game.move('fire', 'B7'))).toBe('422 repeated-shot');
    expect(refusal(await game.move('fire', 'K1'))).toBe('422 off-board');
    expect(refusal(await game.move('fire', 'A1', 'A2'))).toBe('422 wrong-volley-size');
    expect(refusal(await game.move('fire'))).toBe('422 wrong-volley-size');
    expect(refusal(await game.move('open', 'A1'))).toBe('422 wrong-action');
    expect((await game.read()).moveCount).toBe(1);
  });

  test('takes other rules, and can be given up', async () => {
    const game = await start({ kind: 'battleship', rules: { salvo: true, width: 12 } });
    expect((await game.move('fire', 'L1', 'L2', 'L3', 'L4', 'L5')).body.shots).toHaveLength(5);
    expect((await game.move('resign')).body).toMatchObject({ status: 'lost', moveCount: 1 });
    expect((await game.read()).record.seats[1].layout).toEqual(await secretOf(game));
    expect((await player.get('/games')).body.games).toMatchObject([{ status: 'lost', moveCount: 1 }]);
  });
});

describe('Minesweeper', () => {
  test('is played to a win with every action, and shows its mines only then', async () => {
    const game = await start({ ...EXPERT, width: 9, height: 9, mines: 30 });
    for (const action of ['flag', 'question', 'clear'])
      expect((await game.move(action, 'A1')).status).toBe(200);
    expect((await game.move('open', 'E5')).body).toMatchObject({ opened: { E5: 0 }, exploded: [] });
    const mines = await secretOf(game);
    const live = (await player.get(game.path)).text + (await player.get('/profile/export')).text;
    expect(mines.filter((mine) => mine !== 'A1' && live.includes(`"${mine}"`))).toEqual([]);

    for (const mine of mines) await game.move('flag', mine);
    const cells = range(81).map((cell) => cellName(game.record.rules, cell));
    for (const action of ['chord', 'open']) for (const cell of cells) await game.move(action, cell);
    const { status, record } = await game.read();
    expect([status, record.layout]).toEqual(['won', mines]);
    expect(record.moves.map(({ action }) => action)).toContain('chord');
  });

  test('a mine loses, and the clock runs from creation to then', async () => {
    const game = await start(EXPERT);
    server.time += 5000;
    expect((await game.read()).elapsed).toBe(5000);
    await game.move('open', 'A1');
    const [mine] = await secretOf(game);
    server.time += 2000;
    expect((await game.move('open', mine)).body).toMatchObject({ status: 'lost', exploded: [mine] });
    server.time += 60_000;
    const { elapsed, board } = await game.read();
    expect([elapsed, board.join('').replace(/[^X*]/g, '').length]).toEqual([7000, 99]);
  });

  test('goes on after a restart', async () => {
    const game = await start(EXPERT);
    await game.move('open', 'H8');
    const before = await game.read();
    await server.restart();
    expect(await game.read()).toEqual(before);
    expect((await game.move('flag', (await secretOf(game))[0])).body.moveCount).toBe(2);
  });
});

test.each([
  [{ ...EXPERT, mines: 480 }, '422 bad-mine-count'],
  [{ ...EXPERT, width: 101 }, '422 board-too-large'],
  [{ ...EXPERT, width: 1.5 }, '422 bad-board'],
  [{ kind: 'minesweeper' }, '400 bad-request'],
  [{ kind: 'chess' }, '400 bad-request'],
  [{ kind: 'battleship', rules: { salvos: true } }, '400 bad-request'],
  [{ kind: 'battleship', rules: { width: 5, height: 3 } }, '422 fleet-does-not-fit'],
])('%j is refused', async (wanted, expected) =>
  expect(refusal(await player.post('/games', wanted))).toBe(expected),
);

test('of racing moves one is played, and a retry is not played twice', async () => {
  const game = await start({ kind: 'battleship' });
  const fire = (cell) => player.post(`${game.path}/moves`, { after: 0, action: 'fire', cells: [cell] });
  const replies = await Promise.all(range(10).map((row) => fire(`A${row + 1}`)));
  const [played, ...refused] = replies.sort((a, b) => a.status - b.status);
  expect(refused.map(refusal)).toEqual(range(9).map(() => '409 stale-move'));
  const { cell } = played.body.shots[0];
  expect(refusal(await fire(cell))).toBe('409 stale-move');
  expect((await game.read()).record.moves).toMatchObject([{ cells: [cell] }]);
});

test('a profile cannot read or change another’s games', async () => {
  const game = await start({ kind: 'battleship' });
  const tries = (who) =>
    Promise.all([
      who.get(game.path),
      who.post(`${game.path}/moves`, { after: 0, action: 'resign' }),
      who.patch(game.path, { title: 'Mine' }),
      who.delete(game.path),
    ]);
  const stranger = await server.api.signIn();
  expect(new Set((await tries(stranger)).map(refusal))).toEqual(new Set(['404 not-found']));
  expect(new Set((await tries(server.api)).map(refusal))).toEqual(new Set(['401 not-signed-in']));
  expect(refusal(await stranger.get(`/matches/${game.id}`))).toBe('404 not-found');
  expect((await stranger.get('/games')).body).toEqual({ games: [], next: null });
  expect(await game.read()).toMatchObject({ status: 'playing', revision: game.revision });
});

test('the list gives the newest 15 without boards, and its cursor misses none', async () => {
  const made = [];
  for (const count of range(20)) {
    server.time += Number(count % 4 === 0);
    made.push(await start({ kind: 'battleship' }));
  }
  const { games, next } = (await player.get('/games')).body;
  server.time++;
  await start(EXPERT);
  const rest = (await player.get(`/games?cursor=${next}`)).body;
  const listed = [...games, ...rest.games];
  expect([games.length, rest.next]).toEqual([15, null]);
  expect(listed.map(({ id }) => id).sort()).toEqual(made.map(({ id }) => id).sort());
  expect(listed.map(({ createdAt }) => createdAt)).toEqual(made.map(({ createdAt }) => createdAt).reverse());
  expect(JSON.stringify(games)).not.toMatch(/board|record|layout/);
  expect(refusal(await player.get('/games?cursor=first'))).toBe('400 bad-request');
});

test('a game can be renamed without losing its place, and deleted', async () => {
  const game = await start({ kind: 'battleship' });
  await game.move('fire', 'A1');
  const { body } = await player.patch(game.path, { title: 'Lunch', hinted: true });
  expect(body).toMatchObject({ name: 'Lunch', moveCount: 1, record: { hinted: true } });
  expect(body.record.seats[1].layout).toBeNull();
  expect((await player.delete(game.path)).status).toBe(204);
  expect(refusal(await game.move('fire', 'A2'))).toBe('404 not-found');
});
