import { checkRecord } from '@/formats/record/checkRecord';
import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { refusal } from './support/client';
import { fleetFromRow } from './support/matches';
import { followRoom, makeRoom, secretOf } from './support/rooms';
import { serverFor } from './support/server';

const server = serverFor({}, { beatMs: 20 });
const { api, pass } = server;

/** Every cell that is named anywhere in these replies and events. */
const cellsIn = (heard) => new Set(JSON.stringify(heard).match(/(?<=")[A-Z]\d{1,2}(?=")/g));

/** Asks every route that the API describes for reading a room, for each player and duel. */
async function askEverything(client, { room, players }, duels = []) {
  const { paths } = (await api.get('/openapi.json')).body;
  const urls = Object.keys(paths)
    .filter((path) => path.includes('/rooms/') && paths[path].get && !path.endsWith('/events'))
    .map((path) => path.replace('/api', '').replace('{id}', room.id).replace('{round}', '1'))
    .flatMap((url) => (url.includes('{player}') ? players.map(({ id }) => url.replace('{player}', id)) : url))
    .flatMap((url) => (url.includes('{duel}') ? duels.map((id) => url.replace('{duel}', id)) : url));
  expect(urls.length).toBeGreaterThan(8);
  return (await Promise.all(urls.map((url) => client.get(url)))).map(({ body, text }) => body || text);
}

describe('until its round is over', () => {
  test('a race tells each racer only their own cells, and the host and the watchers none', async () => {
    const race = await makeRoom(api, {}, ['Hunter', 'Quitter', 'Winner', 'Idle']);
    const everyone = [...race.players, race.host, race.watcher, race.invited];
    const streams = await Promise.all(everyone.slice(0, -1).map((each) => followRoom(each, race.path)));
    const started = await race.start();
    const { targets, others } = await secretOf(server, race);
    const fired = [[others[0], targets[1]], [others[1]], targets, [], [], [], []];
    const replies = await Promise.all(race.players.map((player, index) => race.play(player, fired[index])));
    replies[1].push(await race.players[1].post(`${race.path}/moves`, { after: 1, action: 'resign' }));
    replies[4] = [started];
    await Promise.all(
      streams.map((stream) => stream.reaches(({ playingCount, round }) => round && playingCount === 2)),
    );

    for (const [index, client] of everyone.entries()) {
      const heard = [
        await askEverything(client, race),
        streams[index]?.events,
        replies[index]?.map(({ body }) => body),
      ];
      expect(cellsIn(heard)).toEqual(new Set(fired[index]));
    }
    expect((await race.players[1].get(race.path)).body.game.board.join('')).toMatch(/^\.*o\.*$/);
    streams.forEach((stream) => stream.close());

    await race.host.post(`${race.path}/rounds/1/end`);
    expect(cellsIn(await askEverything(race.watcher, race))).toEqual(
      new Set([...targets, ...others.slice(0, 2)]),
    );
  });

  test('one who has hit a mine is shown no other', async () => {
    const race = await makeRoom(api, { minefield: 'expert' }, ['Rash', 'Idle']);
    await race.start();
    const { mines } = await secretOf(server, race);
    const [{ body }] = await race.play(race.players[0], [mines[0]], 'open');
    const heard = [body, await askEverything(race.players[0], race)];
    expect(mines.filter((mine) => cellsIn(heard).has(mine))).toEqual([mines[0]]);
    expect((await race.players[0].get(race.path)).body.game.board.join('')).not.toMatch(/[*F]/);
    expect(cellsIn(await askEverything(race.watcher, race)).size).toBe(0);
  });

  test('a duel shows its shots to all, and each fleet only to its owner, even once it has ended', async () => {
    const cup = await makeRoom(api, { kind: 'tournament', format: 'knockout' }, ['A', 'B', 'C', 'D']);
    const duels = (await cup.start()).body.players.map(({ duel }) => duel.id);
    const fleets = [1, 6, 1, 6].map(fleetFromRow);
    const onlooker = await cup.watcher.follow(`${cup.path}/duels/${duels[0]}/events`);
    const seats = await Promise.all(
      cup.players.map((player, index) => player.follow(`/matches/${duels[index]}/events`)),
    );
    const replies = [];
    for (const [index, player] of cup.players.entries()) {
      replies.push([await player.put(`/matches/${duels[index]}/fleet`, { layout: fleets[index] })]);
    }
    const { toMove } = replies[1][0].body;
    replies[toMove].push(
      await cup.players[toMove].post(`/matches/${duels[0]}/moves`, { after: 0, cells: ['J1'] }),
    );
    replies[1].push(await cup.players[1].post(`/matches/${duels[0]}/resign`));
    await Promise.all(
      [onlooker, seats[0], seats[1]].map((stream) => stream.until(({ phase }) => phase === 'over')),
    );

    for (const [index, player] of cup.players.entries()) {
      const own = ['', '/record'].map(
        async (end) => (await player.get(`/matches/${duels[index]}${end}`)).body,
      );
      const heard = [
        await askEverything(player, cup, duels),
        await Promise.all(own),
        seats[index].events,
        replies[index].map(({ body }) => body),
      ];
      expect(cellsIn(heard)).toEqual(new Set([...fleets[index].map(({ at }) => at), 'J1']));
    }
    for (const client of [cup.host, cup.watcher]) {
      expect(cellsIn([await askEverything(client, cup, duels), onlooker.events])).toEqual(new Set(['J1']));
    }

    await cup.players[2].post(`/matches/${duels[2]}/resign`);
    await cup.read();
    const revealed = await seats[0].until(({ players }) => players[1].layout);
    expect(revealed.players.map(({ layout }) => layout)).toEqual(fleets.slice(0, 2));
    [onlooker, ...seats].forEach((stream) => stream.close());
  });
});

describe('a duel of a room', () => {
  test('is an ordinary match, but for its names and a rematch', async () => {
    const cup = await makeRoom(api, { kind: 'tournament' }, ['Otters']);
    expect(refusal(await cup.start())).toBe('422 too-few-players');
    const robot = await cup.join('Robot', { bot: true });
    const { duel } = (await cup.start()).body.players[1];
    const path = `/matches/${duel.id}`;
    await cup.host.patch(`${cup.path}/players/1`, { name: 'Beavers' });
    const { players, ...match } = (await robot.get(path)).body;
    expect(match).toMatchObject({ room: cup.room.id, seat: duel.seat, phase: 'placing', timeLeft: 120_000 });
    expect([players[duel.seat].bot, players[1 - duel.seat].name]).toEqual([true, 'Beavers']);
    expect(refusal(await robot.put(`${path}/name`, { name: 'Other' }))).toBe('422 room-duel');
    await robot.post(`${path}/resign`);
    expect(refusal(await robot.post(`${path}/rematch`))).toBe('422 room-duel');
    expect(await cup.table('name', 'points')).toEqual([
      ['Beavers', 1],
      ['Robot', 0],
    ]);
    const own = (await robot.get(`${cup.path}/rounds/1/games/2`)).body;
    expect(summarise(unwrap(checkRecord(own)))).toMatchObject({ id: duel.id, status: 'lost' });
  });

  test('cannot be watched from another room', async () => {
    const [cup, other] = [await makeRoom(api, { kind: 'tournament' }, ['A', 'B']), await makeRoom(api)];
    const { id } = (await cup.start()).body.players[0].duel;
    expect(refusal(await other.host.get(`${other.path}/duels/${id}`))).toBe('404 not-found');
    expect(refusal(await other.host.get(`${cup.path}/duels/${id}`))).toBe('401 no-seat');
  });

  test('is lost on time by whoever is away, or by both, unasked', async () => {
    const cup = await makeRoom(api, { kind: 'tournament', format: 'knockout', timeLimit: 30 }, [
      'A',
      'B',
      'C',
      'D',
      'E',
    ]);
    const stream = await followRoom(cup.watcher, cup.path);
    const { players } = (await cup.start()).body;
    await cup.players[1].put(`/matches/${players[1].duel.id}/fleet`, { layout: fleetFromRow(1) });
    await pass(30_000);
    const after = await stream.reaches(({ round, phase }) => round === 1 && phase === 'waiting');
    expect(after.players.map(({ name, status, timedOut }) => [name, status, timedOut])).toEqual([
      ['B', 'won', false],
      ['A', 'bye', false],
      ...['C', 'D', 'E'].map((name) => [name, 'lost', true]),
    ]);
    const both = (await cup.players[4].get(`/matches/${players[4].duel.id}`)).body;
    expect(both).toMatchObject({ phase: 'over', ending: 'timed-out', winner: null, series: [0, 0] });
    for (const id of [4, 5]) {
      const { body } = await cup.players[id - 1].get(`${cup.path}/rounds/1/games/${id}`);
      expect(summarise(unwrap(checkRecord(body))).status).toBe('lost');
    }
    stream.close();
  });
});
